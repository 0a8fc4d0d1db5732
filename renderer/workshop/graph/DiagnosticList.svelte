<script lang="ts">
  import type { Diagnostic } from '#shared/content/diagnostics';
  import DiagnosticText from '../session/DiagnosticText.svelte';

  /** Diagnostics for a path that has no `Field` to show them. */
  let { diagnostics }: { diagnostics: Diagnostic[] } = $props();
</script>

{#each diagnostics as { severity, message }, index (index)}
  <small class={severity}><DiagnosticText text={message} /></small>
{/each}

<style>
  small {
    color: var(--warning);
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .error {
    color: var(--danger);
  }
</style>
