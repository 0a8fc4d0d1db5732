<script lang="ts">
  import { PARTY_SIZES } from '#shared/games/companion';
  import { Segmented } from '#renderer/ui';

  let { value = $bindable() }: { value: number } = $props();
  const SIZES = PARTY_SIZES.map((size) => ({ value: size, label: String(size) }));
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
