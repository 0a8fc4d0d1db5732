<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { isError } from '#shared/content/editing';
  import type { Diagnostic } from '#shared/content/diagnostics';

  let { diagnostics }: { diagnostics: Diagnostic[] } = $props();
  const title = $derived(diagnostics.map(({ message }) => message.replaceAll('`', '')).join('\n'));
</script>

{#if diagnostics.some(isError)}
  <span class="error" {title}><CircleX aria-label="Has an error" /></span>
{:else if diagnostics.length > 0}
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
