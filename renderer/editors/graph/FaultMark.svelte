<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { isError, type Fault } from '../../../shared/editing';

  let { faults }: { faults: Fault[] } = $props();
  const title = $derived(faults.map(({ message }) => message.replaceAll('`', '')).join('\n'));
</script>

{#if faults.some(isError)}
  <span class="error" {title}><CircleX aria-label="Has an error" /></span>
{:else if faults.length > 0}
  <span {title}><TriangleAlert aria-label="Has a warning" /></span>
{/if}

<style>
  span {
    display: flex;
    color: var(--warning);
  }

  .error {
    color: var(--danger);
  }
</style>
