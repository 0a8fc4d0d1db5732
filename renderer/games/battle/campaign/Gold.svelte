<script lang="ts">
  import { Icon } from '#renderer/ui';

  let { amount, gain = false }: { amount: number; gain?: boolean } = $props();
</script>

<span class="gold numeric">
  <Icon name="two-coins" />{gain ? '+' : ''}{amount}<span class="visually-hidden">&nbsp;gold</span>
</span>

<style>
  .gold {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    color: var(--accent);
    font-weight: 650;
  }
</style>
