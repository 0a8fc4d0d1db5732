<script lang="ts">
  import type { BattleView, Codex } from '../../../../../shared/games/battle';
  import { capitalised } from '../../../../../shared/kernel';
  import type { Point } from '../../../../../shared/tabletop/grid';
  import { creatureText, placeName, stateName, tileText } from './tileText';

  /** The board's twin for screen readers. */
  let { codex, view, cursor }: { codex: Codex; view: BattleView; cursor: Point | null } = $props();
</script>

<div class="visually-hidden">
  <ul aria-label="On the board">
    {#each view.creatures.filter(({ defeated }) => !defeated) as creature (creature.id)}
      <li>
        {creatureText(codex, creature)}, at {placeName(creature.at)}.
        {#if creature.kind === 'monster' && creature.windup}
          Winding up {stateName(codex, creature)} over {creature.windup.tiles.length} tiles.
        {/if}
      </li>
    {/each}
  </ul>
  <p aria-live="polite" data-testid="cursor-text">
    {cursor ? capitalised(tileText(codex, view, cursor)) : ''}
  </p>
</div>
