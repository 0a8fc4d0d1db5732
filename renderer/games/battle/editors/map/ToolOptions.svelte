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
  import { LARGEST_BRUSH, type MapEditorState } from './state.svelte';

  let { editor }: { editor: MapEditorState } = $props();

  const EDITS = [
    ['Cut', `${CTRL}+X`, Scissors, () => editor.cut()],
    ['Copy', `${CTRL}+C`, Copy, () => editor.copy()],
    ['Paste', `${CTRL}+V`, ClipboardPaste, () => editor.paste()],
    ['Clear', 'Delete', Trash, () => editor.delete()],
    ['Flip left to right', 'X', UprightAxis, () => editor.turn('flip-across')],
    ['Flip top to bottom', 'Y', LevelAxis, () => editor.turn('flip-down')],
    ['Rotate left', 'Shift+Z', RotateCcw, () => editor.turn('anticlockwise')],
    ['Rotate right', 'Z', RotateCw, () => editor.turn('clockwise')],
  ] as const;

  const tool = $derived(TOOLBOX[editor.tool]);
  const isSolid = $derived(editor.tool === 'rectangle' && editor.filled);
</script>

<div class="options hstack gap-4 text-sm" role="group" aria-label="Tool options">
  <strong>{tool.name}</strong>
  {#if editor.tool === 'rectangle'}
    <label><input type="checkbox" bind:checked={editor.filled} />Filled</label>
  {/if}
  {#if tool.sized && !isSolid}
    <label title="[ and ] change it">
      Size
      <input
        type="range"
        aria-label="Size"
        min="1"
        max={LARGEST_BRUSH}
        bind:value={editor.brushSize}
      />
      <span class="numeric">{editor.brushSize}</span>
    </label>
  {/if}
  {#if tool.paints}
    <label title="Keeps the terrain that a tile has already (A)">
      <input type="checkbox" bind:checked={editor.layering} />Add on top
    </label>
  {:else if editor.tool === 'eraser'}
    <label>
      <input type="checkbox" bind:checked={editor.erasesChosen} />
      Erase only the chosen terrain: {stackName(editor.lookup, editor.stack)}
    </label>
  {:else if editor.tool === 'select'}
    <div class="edits">
      {#each EDITS as [name, key, Glyph, run] (name)}
        <Button
          variant="ghost"
          size="sm"
          label={name}
          tooltip="{name} ({key})"
          disabledReason={editor.selection || name === 'Paste'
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
