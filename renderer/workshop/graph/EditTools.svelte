<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Flag from '@lucide/svelte/icons/flag';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { Button } from '#renderer/ui';
  import GraphToolbar from './GraphToolbar.svelte';

  interface Tool {
    tooltip: string;
    disabledReason: string | null;
    onclick: () => void;
  }

  interface Props {
    /** What a node is called: "state", "event". */
    noun: string;
    add: Tool;
    duplicate: Tool;
    start: Tool;
    remove: Tool;
    /** A line for beginners, at the foot of the graph. */
    hint: string | null;
  }

  let { noun, add, duplicate, start, remove, hint }: Props = $props();
  const LOOK = { variant: 'ghost', size: 'sm' } as const;
</script>

<GraphToolbar label="Edit the {noun}s" side="left">
  <Button {...LOOK} {...add} label="Add {noun}"><Plus /></Button>
  <Button {...LOOK} {...duplicate} label="Duplicate {noun}"><Copy /></Button>
  <Button {...LOOK} {...start} label="Make it the start"><Flag /></Button>
  <Button {...LOOK} {...remove} label="Delete {noun}"><Trash /></Button>
</GraphToolbar>
{#if hint}<p class="text-xs">{hint}</p>{/if}

<style>
  p {
    position: absolute;
    inset: auto var(--space-3) var(--space-1);
    color: var(--text-faint);
    text-align: center;
    pointer-events: none;
  }
</style>
