<script lang="ts">
  import type { BattleView, ContentIndex } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import type { Point } from '#shared/tabletop/grid';
  import { creatureText, placeName, tileText } from './tile-text';
  import { stateName } from '../../board/appearance';

  /** A text version of the board for screen readers. */
  let { lookup, view, cursor }: { lookup: ContentIndex; view: BattleView; cursor: Point | null } =
    $props();
</script>

<div class="visually-hidden">
  <ul aria-label="On the board">
    {#each view.creatures.filter(({ defeated }) => !defeated) as creature (creature.id)}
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
