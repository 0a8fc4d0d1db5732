<script lang="ts">
  import type { Fault } from '../../../shared/editing';
  import Remark from '../frame/Remark.svelte';

  /** Faults at a place that has no `Field` to show them. */
  let { faults }: { faults: Fault[] } = $props();
</script>

{#each faults as { severity, message }, index (index)}
  <small class={severity}><Remark text={message} /></small>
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
