<script lang="ts">
  import { PARTY } from '#shared/games/companion';
  import { Segmented } from '#renderer/ui';

  let { value = $bindable() }: { value: number } = $props();
  const SIZES = Array.from({ length: PARTY.max - PARTY.min + 1 }, (_, more) => {
    return { value: PARTY.min + more, label: String(PARTY.min + more) };
  });
</script>

<span class="text-sm muted">
  Shown for
  <Segmented label="Characters" options={SIZES} {value} onchange={(size) => (value = size)} />
  characters
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }
</style>
