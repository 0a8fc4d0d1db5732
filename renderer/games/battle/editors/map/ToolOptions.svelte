<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Copy from '@lucide/svelte/icons/copy';
  import LevelAxis from '@lucide/svelte/icons/flip-horizontal-2';
  import UprightAxis from '@lucide/svelte/icons/flip-vertical-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Scissors from '@lucide/svelte/icons/scissors';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { Button, CTRL } from '#renderer/ui';
  import { stackName } from './palette';
  import { TOOLBOX } from './toolbox';
  import { LARGEST_BRUSH, type Workbench } from './workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const EDITS = [
    { name: 'Cut', key: `${CTRL}+X`, icon: Scissors, run: () => bench.cut() },
    { name: 'Copy', key: `${CTRL}+C`, icon: Copy, run: () => bench.copy() },
    { name: 'Paste', key: `${CTRL}+V`, icon: ClipboardPaste, run: () => bench.paste() },
    { name: 'Clear', key: 'Delete', icon: Trash, run: () => bench.delete() },
    {
      name: 'Flip left to right',
      key: 'X',
      icon: UprightAxis,
      run: () => bench.turn('flip-across'),
    },
    {
      name: 'Flip top to bottom',
      key: 'Y',
      icon: LevelAxis,
      run: () => bench.turn('flip-down'),
    },
    {
      name: 'Rotate left',
      key: 'Shift+Z',
      icon: RotateCcw,
      run: () => bench.turn('anticlockwise'),
    },
    { name: 'Rotate right', key: 'Z', icon: RotateCw, run: () => bench.turn('clockwise') },
  ];

  const tool = $derived(TOOLBOX[bench.tool]);
  const isSolid = $derived(bench.tool === 'rectangle' && bench.filled);
</script>

<div class="options hstack gap-4 text-sm" role="group" aria-label="Tool options">
  <strong>{tool.name}</strong>
  {#if bench.tool === 'rectangle'}
    <label><input type="checkbox" bind:checked={bench.filled} />Filled</label>
  {/if}
  {#if tool.sized && !isSolid}
    <label title="[ and ] change it">
      Size
      <input
        type="range"
        aria-label="Size"
        min="1"
        max={LARGEST_BRUSH}
        bind:value={bench.brushSize}
      />
      <span class="numeric">{bench.brushSize}</span>
    </label>
  {/if}
  {#if tool.paints}
    <label title="Keeps the terrain that a tile has already (A)">
      <input type="checkbox" bind:checked={bench.layering} />Add on top
    </label>
  {:else if bench.tool === 'eraser'}
    <label>
      <input type="checkbox" bind:checked={bench.erasesChosen} />
      Erase only the chosen terrain: {stackName(bench.lookup, bench.stack)}
    </label>
  {:else if bench.tool === 'select'}
    <div class="edits">
      {#each EDITS as { name, key, icon: Glyph, run } (name)}
        <Button
          variant="ghost"
          size="sm"
          label={name}
          tooltip="{name} ({key})"
          disabledReason={bench.selection || name === 'Paste'
            ? null
            : `${name}: select some tiles first.`}
          data-repeats
          onclick={run}
        >
          <Glyph />
        </Button>
      {/each}
    </div>
  {/if}
  <span class="hint muted truncate text-xs" title={tool.hint}>{tool.hint}</span>
</div>

<style>
  .options {
    height: 2.3rem;
    padding: 0 var(--space-3);
    overflow: hidden;
    white-space: nowrap;
  }

  strong {
    color: var(--accent);
  }

  label,
  .edits {
    display: flex;
    flex: none;
    align-items: center;
  }

  label {
    gap: 0.35rem;
  }

  input {
    margin: 0;
  }

  input[type='range'] {
    width: 5.5rem;
  }

  .hint {
    margin-left: auto;
  }
</style>
