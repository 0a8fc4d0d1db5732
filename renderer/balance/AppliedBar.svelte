<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { Button, onCommand } from '#renderer/ui';
  import Answer from './Answer.svelte';
  import { lastApplied, undoApplied } from './applying.svelte';
  import type { BalanceSession } from './session.svelte';

  let { session }: { session: BalanceSession } = $props();
  const step = $derived(lastApplied(session));

  $effect(() => onCommand('undo', () => undoApplied(session)));
</script>

{#if step}
  <div>
    <Answer tone="success">
      <p class="text-sm" role="status" aria-label="Applied">
        Saved to your library: {step.summary}.
      </p>
      <Button size="sm" onclick={() => undoApplied(session)}><Undo />Undo</Button>
    </Answer>
  </div>
{/if}

<style>
  div {
    padding: var(--space-2) var(--space-3) 0;
  }
</style>
