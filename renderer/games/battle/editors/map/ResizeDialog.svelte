<script lang="ts">
  import { untrack } from 'svelte';
  import {
    GroundReader,
    markerName,
    reframed,
    resize,
    type Anchor,
    type Region,
  } from '#shared/games/battle/editing/map';
  import { LIMITS } from '#shared/games/battle';
  import { capitalised, counted, listed } from '#shared/kernel';
  import { step, type Point, type Size } from '#shared/tabletop/grid';
  import Board from '#renderer/board/Board.svelte';
  import type { Camera } from '#renderer/board/camera';
  import { Button, Dialog } from '#renderer/ui';
  import { NumberInput } from '#renderer/workshop/fields';
  import { draftGroundOf, tokensOf, treasureMarks } from './scene';
  import type { MapEditorState } from './state.svelte';

  let { editor, onclose }: { editor: MapEditorState; onclose: () => void } = $props();

  const ANCHORS = ['Top', 'Middle', 'Bottom'].flatMap((row, y) =>
    ['left', 'centre', 'right'].map((column, x) => {
      return { name: `${row} ${column}`, at: [x / 2, y / 2] as Anchor };
    }),
  );
  const MOST_NAMED = 4;
  const group = $props.id();
  const reader = new GroundReader();

  const { lookup, map, size: before } = $derived(editor);
  let size = $state.raw(untrack(() => editor.size));
  let anchor = $state.raw(ANCHORS[0]!);

  const isSide = (side: number): boolean =>
    Number.isInteger(side) && side >= 1 && side <= LIMITS.mapSide;
  const isLegal = $derived(isSide(size.width) && isSide(size.height));
  const shown = $derived(isLegal ? size : before);
  const plan = $derived(resize(lookup, map, shown, anchor.at));
  // The top-left corners of the old and new maps within the preview.
  const oldCorner: Point = $derived([Math.max(0, plan.shift[0]), Math.max(0, plan.shift[1])]);
  const newCorner: Point = $derived(step(oldCorner, [-plan.shift[0], -plan.shift[1]]));
  const both = $derived({
    width: Math.max(before.width, shown.width),
    height: Math.max(before.height, shown.height),
  });
  const ground = $derived(draftGroundOf(lookup, reframed(map, both, oldCorner), reader));
  const placed = $derived(reframed(plan.map, both, newCorner));

  const refusal = $derived.by(() => {
    if (!isLegal) return `Each side is a whole number from 1 to ${LIMITS.mapSide}.`;
    return size.width === before.width && size.height === before.height
      ? 'The size is unchanged.'
      : null;
  });
  const moving = $derived.by(() => {
    const names = plan.displaced.map(markerName);
    const who = names.length > MOST_NAMED ? `${names.length} spawns and treasures` : listed(names);
    return `${capitalised(who)} will move to the nearest free ${names.length === 1 ? 'tile' : 'tiles'}.`;
  });

  function inPixels({ x, y, tile }: Camera, corner: Point, { width, height }: Size): Region {
    return {
      x: x + corner[0] * tile,
      y: y + corner[1] * tile,
      width: width * tile,
      height: height * tile,
    };
  }

  function apply(event: Event): void {
    // Otherwise Enter would also press the button that regains the focus.
    event.preventDefault();
    if (refusal) return;
    editor.session.edit('the resize', plan.map);
    onclose();
  }
</script>

<Dialog title="Resize the map" width="48rem" {onclose}>
  <div class="resize vstack gap-4">
    <div
      class="settings vstack gap-3 text-sm"
      role="presentation"
      onkeydown={(event) => event.key === 'Enter' && apply(event)}
    >
      {#each ['width', 'height'] as const as side (side)}
        <div class="side">
          <span aria-hidden="true">{capitalised(side)}</span>
          <NumberInput
            label={capitalised(side)}
            value={size[side]}
            min={1}
            max={LIMITS.mapSide}
            invalid={!isSide(size[side])}
            onchange={(value = 1) => (size = { ...size, [side]: value })}
          />
        </div>
      {/each}
      <div class="side">
        <span aria-hidden="true">Anchor</span>
        <div class="anchors" role="radiogroup" aria-label="Anchor">
          {#each ANCHORS as each (each.name)}
            <label class={{ chosen: each === anchor }} title={each.name}>
              <input
                class="covering"
                type="radio"
                name={group}
                aria-label={each.name}
                checked={each === anchor}
                onchange={() => (anchor = each)}
              />
            </label>
          {/each}
        </div>
      </div>
      <p
        role="status"
        aria-label="What changes"
        class={{ warning: plan.cut.painted > 0 || !isLegal }}
      >
        {#if !isLegal}
          {refusal}
        {:else if plan.cut.tiles === 0}
          Nothing is cut.
        {:else}
          Cuts {counted(plan.cut.tiles, 'tile')}, {plan.cut.painted || 'none'} with terrain.
          {#if plan.displaced.length > 0}{moving}{/if}
        {/if}
      </p>
    </div>
    <Board
      still
      label="The map as it will be"
      {ground}
      tokens={tokensOf(placed)}
      marks={treasureMarks(lookup, placed.treasure)}
    >
      {#snippet overlay(camera)}
        <svg aria-hidden="true">
          <pattern
            id="{group}-cut"
            width="10"
            height="10"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width="10" height="10" fill="#1a050566" />
            <rect width="3" height="10" fill="#ff4433bb" />
          </pattern>
          <mask id="{group}-lost">
            <rect {...inPixels(camera, oldCorner, before)} fill="white" />
            <rect {...inPixels(camera, newCorner, shown)} fill="black" />
          </mask>
          <rect width="100%" height="100%" fill="url(#{group}-cut)" mask="url(#{group}-lost)" />
          <rect
            {...inPixels(camera, newCorner, shown)}
            fill="none"
            stroke="#ffe08a"
            stroke-width="2"
          />
        </svg>
      {/snippet}
    </Board>
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" disabledReason={refusal} onclick={apply}>Resize</Button>
  {/snippet}
</Dialog>

<style>
  .resize {
    grid-template: 22rem / 12.5rem minmax(0, 1fr);
  }

  .settings {
    align-content: start;
  }

  .side {
    display: grid;
    grid-template-columns: 4rem auto;
    place-items: center start;
  }

  .anchors {
    display: grid;
    grid-template: repeat(3, 1.9rem) / repeat(3, 1.9rem);
    gap: 0.2rem;
  }

  label {
    position: relative;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }

  label:hover {
    border-color: var(--accent);
  }

  .chosen {
    background: var(--brass-sheen);
  }

  .warning {
    color: var(--warning);
  }

  svg {
    width: 100%;
    height: 100%;
  }
</style>
