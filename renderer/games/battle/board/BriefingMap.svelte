<script lang="ts">
  import { groundOf, type BattleSetup, type ContentIndex } from '#shared/games/battle';
  import type { Point } from '#shared/tabletop/grid';
  import Board from '#renderer/board/Board.svelte';
  import type { BoardToken, Mark } from '#renderer/board/scene';
  import { heroColour, monsterTokenOf } from './appearance';
  import { goalZone } from './goals';
  import { boardGroundOf } from './ground';

  /** The map of a battle that is about to start. It fills the spare height of its column. */
  interface Props {
    lookup: ContentIndex;
    setup: BattleSetup;
    minHeight: string;
    ward?: Point;
    marks?: Mark[];
  }

  let { lookup, setup, minHeight, ward, marks = [] }: Props = $props();

  // Derived separately, so that a change of party does not repaint the ground.
  const { rows, legend, theme, background } = $derived(setup.map);
  const ground = $derived(groundOf({ rows, legend }));
  const painted = $derived(boardGroundOf(lookup, ground, theme, background));
  const tokens = $derived([
    ...[...setup.heroes, ...(ward ? [{ at: ward, build: undefined }] : [])].map(
      ({ at, build }, place): BoardToken => {
        const icon = build?.portrait ?? 'cowled';
        return { id: `hero ${place}`, at, icon, colour: heroColour(place), rank: 'hero' };
      },
    ),
    ...setup.monsters.map(({ monster, at, facing }) =>
      monsterTokenOf(lookup.monsters.get(monster), at, facing),
    ),
  ]);
</script>

<div class="well box-sunken" style:flex-basis={minHeight}>
  <div>
    <Board
      still
      ground={painted}
      {tokens}
      marks={[...goalZone(setup.goal, ground), ...marks]}
      label="A map of {ground.width} by {ground.height} tiles"
    />
  </div>
</div>

<style>
  .well {
    position: relative;
    flex: 1 0;
  }

  .well div {
    position: absolute;
    inset: var(--space-2);
  }
</style>
