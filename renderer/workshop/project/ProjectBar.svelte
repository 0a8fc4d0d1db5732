<script lang="ts">
  import FolderSync from '@lucide/svelte/icons/folder-sync';
  import { counted } from '#shared/kernel';
  import type { ProjectStatus } from '#shared/protocol';
  import { Button, Deferred, withQuotes } from '#renderer/ui';
  import type { Workshop } from '../workshops';
  import { troubleOf } from './project.svelte';

  interface Props {
    workshop: Workshop;
    content: unknown;
    status: ProjectStatus;
    ondetails: () => void;
  }

  let { workshop, content, status, ondetails }: Props = $props();
  const loadArrival = () => import('./Arrival.svelte');
  const trouble = $derived(troubleOf(status));
  const revision = $derived(status.arrivals[workshop.game]);
</script>

<div class={['box-panel hstack gap-2 text-sm', { trouble }]}>
  <FolderSync />
  <p class="hstack gap-3" role="status" aria-label="Project folder">
    {#if trouble}<span>{withQuotes(trouble)}</span>
    {:else if revision === undefined}<span class="truncate muted">
        In step with {status.folder}
      </span>
    {:else}<Deferred load={loadArrival} props={{ workshop, content, revision }} />{/if}
  </p>
  <Button size="sm" variant={status.conflicts.length > 0 ? 'primary' : 'ghost'} onclick={ondetails}>
    {#if status.conflicts.length > 0}Choose
    {:else if status.problems.length > 0}{counted(status.problems.length, 'problem')}
    {:else}Details{/if}
  </Button>
</div>

<style>
  div {
    grid-column: 1 / -1;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
  }

  .trouble {
    border-color: var(--warning);
  }

  p {
    flex: 1;
    min-width: 0;
  }
</style>
