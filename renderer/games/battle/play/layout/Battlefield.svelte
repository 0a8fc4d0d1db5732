<script lang="ts">
  import type { Snippet } from 'svelte';
  import { moveOf, type ContentIndex } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import type { Point } from '#shared/tabletop/grid';
  import Board from '#renderer/board/Board.svelte';
  import { centreOf, type Camera } from '#renderer/board/camera';
  import type { Gesture, Mark } from '#renderer/board/scene';
  import { questMarksOf } from '../../board/goals';
  import { gearInfoOf } from '../../content/gear';
  import { boardGroundOf } from '../../board/ground';
  import { headOf, stateName, tokenOf } from '../../board/appearance';
  import type { Annotations } from '../input/annotations';
  import type { Popup } from '../playback/animation';
  import type { Playback } from '../playback/playback.svelte';
  import TokenLabels from './TokenLabels.svelte';
  import PhaseBanner from './PhaseBanner.svelte';
  import TileCard from './TileCard.svelte';
  import { creatureText, placeName, tileText } from './tile-text';

  /** The board with a battle on it. */
  interface Props {
    lookup: ContentIndex;
    playback: Playback;
    annotations: Annotations;
    cursor: Point | null;
    board?: ReturnType<typeof Board>;
    onpoint: (tile: Point | null) => void;
    onchoose: (gesture: Gesture) => void;
    oncancel?: () => void;
    prompt?: Snippet<[Camera]>;
  }

  let {
    lookup,
    playback,
    annotations,
    cursor,
    board = $bindable(),
    onpoint,
    onchoose,
    oncancel,
    prompt,
  }: Props = $props();
  let width = $state(0);

  const view = $derived(playback.view);
  // Derived separately, so that the ground is repainted only when it changes.
  const terrain = $derived(view.ground);
  const theme = $derived(view.theme);
  const background = $derived(view.background);
  const ground = $derived(boardGroundOf(lookup, terrain, theme, background));
  const standing = $derived(view.creatures.filter(({ defeated }) => !defeated));
  const tokens = $derived(standing.map((creature) => tokenOf(lookup, view, creature)));
  const home = $derived(standing.find(({ id }) => id === view.turn?.actor)?.at ?? null);

  const monsters = $derived(standing.filter((creature) => creature.kind === 'monster'));
  const windups = $derived(
    monsters.flatMap(({ windup }): Mark[] =>
      windup ? [{ kind: 'zone', tone: 'doom', tiles: windup.tiles }] : [],
    ),
  );
  const destinations = $derived(
    monsters.flatMap((monster): Mark[] => {
      const at = moveOf(lookup, monster).definition.goes_to;
      return at ? [{ kind: 'pin', tone: 'waypoint', at, icon: 'flying-flag' }] : [];
    }),
  );
  const peeks = $derived(
    monsters.flatMap((monster): Popup[] =>
      monster.peeked && !playback.busy
        ? [{ at: headOf(monster), tone: 'plain', text: 'Next', beads: [monster.peeked] }]
        : [],
    ),
  );
  const items = $derived(
    view.dropped.map(({ item, at }): Mark => ({
      kind: 'pin',
      tone: 'item',
      at,
      icon: gearInfoOf(lookup, item).icon,
    })),
  );
  const marks = $derived([
    ...annotations.marks,
    ...windups,
    ...destinations,
    ...items,
    ...questMarksOf(view),
  ]);
</script>

<div class="field" bind:clientWidth={width}>
  <Board
    bind:this={board}
    label="Battlefield, {ground.width} by {ground.height} tiles. Arrow keys move the cursor and Enter chooses a tile."
    {ground}
    {tokens}
    {marks}
    motions={playback.motions}
    {cursor}
    {home}
    {onpoint}
    {onchoose}
    {oncancel}
  >
    {#snippet overlay(camera)}
      {#if cursor && !playback.busy}
        <TileCard
          {lookup}
          {view}
          tile={cursor}
          corner={centreOf(camera, cursor).x > width / 2 ? 'left' : 'right'}
        />
      {/if}
      <TokenLabels {camera} {playback} labels={[...annotations.labels, ...peeks]} />
      {#if playback.banner}{#key playback.banner}<PhaseBanner {...playback.banner} />{/key}{/if}
      {@render prompt?.(camera)}
    {/snippet}
  </Board>
  <!-- A text version of the board for screen readers. -->
  <div class="visually-hidden">
    <ul aria-label="On the board">
      {#each standing as creature (creature.id)}
        <li>
          {creatureText(lookup, creature)}, at {placeName(creature.at)}.
          {#if creature.kind === 'monster' && creature.windup}
            Winding up {stateName(lookup, creature)} over {creature.windup.tiles.length} tiles.
          {/if}
        </li>
      {/each}
    </ul>
    <p aria-live="polite" data-testid="cursor-text">
      {cursor ? capitalised(tileText(lookup, view, cursor)) : ''}
    </p>
  </div>
</div>

<style>
  .field {
    position: relative;
    min-width: 0;
    min-height: 0;
  }
</style>
