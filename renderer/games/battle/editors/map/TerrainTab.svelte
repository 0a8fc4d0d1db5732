<script lang="ts">
  import { stackKey, stackOfEntry, withTerrain } from '#shared/games/battle/editing/map';
  import { Tooltip } from '#renderer/ui';
  import { paletteOf, sameTerrains, stackName, stackRules, type Swatch } from './palette';
  import StackEditor from './StackEditor.svelte';
  import StackSwatch from './StackSwatch.svelte';
  import type { MapEditorState } from './state.svelte';

  let { editor }: { editor: MapEditorState } = $props();

  const NUMBERED = 10;
  const group = $props.id();

  const { lookup, session } = $derived(editor);
  const palette = $derived(paletteOf(lookup));
  const legend = $derived(session.settled.legend);
  /** Stacks used on this map that are not in the palette. */
  const own = $derived.by((): Swatch[] => {
    const offered = palette.map(({ stack }) => stackKey(stack));
    const stacks = Object.values(legend).map(stackOfEntry);
    const keys = stacks.map(stackKey);
    return stacks
      .filter((_, at) => !offered.includes(keys[at]!) && keys.indexOf(keys[at]!) === at)
      .map((stack) => ({ name: stackName(lookup, stack), stack }));
  });
  const chosen = $derived(
    own.find(({ stack }) => stackKey(stack) === stackKey(editor.stack)) ??
      palette.find(({ stack }) => sameTerrains(stack, editor.stack)),
  );

  function choose(event: MouseEvent, { stack }: Swatch): void {
    // Shift adds to the brush's stack, so the radio button must not be checked.
    if (event.shiftKey) event.preventDefault();
    editor.choose(event.shiftKey ? withTerrain(editor.stack, stack) : stack);
  }
</script>

{#snippet choice(swatch: Swatch, key?: number)}
  <Tooltip placement="right">
    {#snippet content()}
      <strong>{swatch.name}.</strong>
      {stackRules(lookup, swatch.stack) || 'Nothing on it.'}
    {/snippet}
    <label class={{ chosen: swatch === chosen }}>
      <input
        class="covering"
        type="radio"
        name={group}
        aria-label={swatch.name}
        checked={swatch === chosen}
        onclick={(event) => choose(event, swatch)}
      />
      <StackSwatch {editor} stack={swatch.stack} />
      {#if key !== undefined}<kbd aria-hidden="true">{key}</kbd>{/if}
      <span class="clamp">{swatch.name}</span>
    </label>
  </Tooltip>
{/snippet}

<div class="palette" role="radiogroup" aria-label="Terrain">
  {#each palette as swatch, index (stackKey(swatch.stack))}
    {@render choice(swatch, index < NUMBERED ? (index + 1) % NUMBERED : undefined)}
  {/each}
  {#if own.length > 0}<h3 class="eyebrow">On this map</h3>{/if}
  {#each own as swatch (stackKey(swatch.stack))}{@render choice(swatch)}{/each}
</div>
<StackEditor {editor} />

<style>
  .palette {
    --swatch: 2.55rem;
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-content: start;
    min-height: 8rem;
    padding: var(--space-2) var(--space-1);
    overflow-y: auto;
  }

  h3 {
    grid-column: 1 / -1;
    margin: var(--space-2) var(--space-2) var(--space-1);
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: start center;
    align-content: start;
    gap: 0.1rem;
    padding: 0.3rem 0 0.15rem;
    border-radius: var(--radius-md);
    color: var(--text-muted);
    font-size: 0.68rem;
    letter-spacing: -0.01em;
  }

  label:hover,
  .chosen {
    background: var(--accent-soft);
    color: var(--text);
  }

  .chosen {
    box-shadow: inset 0 0 0 0.12rem var(--accent);
  }

  span {
    max-width: 100%;
    line-height: 1.2;
    text-align: center;
  }

  kbd {
    position: absolute;
    top: 0.3rem;
    left: calc(50% - var(--swatch) / 2);
    padding: 0 0.22rem;
    border-radius: 0.3rem 0;
    background: #10131acc;
    color: #f0e8d8;
    font: 600 0.62rem / 1.4 var(--font-text);
    pointer-events: none;
  }
</style>
