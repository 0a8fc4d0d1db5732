<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Background, ContentIndex, Ground, MapTheme } from '#shared/games/battle';
  import type { Point } from '#shared/tabletop/grid';
  import Board from '#renderer/board/Board.svelte';
  import type { Camera } from '#renderer/board/camera';
  import type { BoardToken, Mark } from '#renderer/board/scene';
  import { boardGroundOf } from './ground';
  import { BOSS_COLOUR, heroColour } from './appearance';

  interface Props {
    lookup: ContentIndex;
    ground: Ground;
    theme: MapTheme;
    background?: Background;
    heroes?: readonly Point[];
    monsters?: readonly Point[];
    /** Drawn as they are, where it is known who stands there. */
    pieces?: readonly BoardToken[];
    marks?: Mark[];
    overlay?: Snippet<[Camera]>;
  }

  let {
    lookup,
    ground,
    theme,
    background,
    heroes = [],
    monsters = [],
    pieces = [],
    marks = [],
    overlay,
  }: Props = $props();

  const painted = $derived(boardGroundOf(lookup, ground, theme, background));
  const tokens = $derived([
    ...heroes.map((at, place): BoardToken => {
      return { id: `hero ${place}`, at, icon: 'cowled', colour: heroColour(place), rank: 'hero' };
    }),
    ...monsters.map((at, place): BoardToken => {
      const rank = place === 0 ? 'boss' : 'minion';
      return { id: `monster ${place}`, at, icon: 'death-skull', colour: BOSS_COLOUR, rank };
    }),
    ...pieces,
  ]);
</script>

<Board
  still
  ground={painted}
  {tokens}
  {marks}
  {overlay}
  label="A map of {ground.width} by {ground.height} tiles"
/>
