<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import {
    bossOf,
    describeGoal,
    describeObjective,
    meetsObjective,
    type BattleView,
    type ContentIndex,
  } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import { Icon } from '#renderer/ui';
  import { GOAL_BADGES } from '../../board/goals';

  /** The goal and objectives, shown above the board. */
  let { lookup, view }: { lookup: ContentIndex; view: BattleView } = $props();
</script>

<ul class="text-sm" aria-label="Goal and objectives">
  <li class="goal">
    <Icon name={GOAL_BADGES[view.goal.kind].icon} />{describeGoal(
      lookup,
      view.goal,
      bossOf(view).name,
    )}
    {#if view.reliefAt !== undefined && !view.ending}
      <span class="numeric left">
        {counted(Math.max(0, view.reliefAt - view.now), 'tick')} to go
      </span>
    {/if}
  </li>
  {#each view.quest?.objectives ?? [] as objective, place (place)}
    {const met = $derived(meetsObjective(lookup, view, objective))}
    <li class={{ met }}>
      <Star />{describeObjective(objective, view.goal)}
      <span class="visually-hidden">{met ? '(on course)' : '(not met)'}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-4);
    padding-bottom: var(--space-1);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    color: var(--text-muted);
  }
  .goal {
    color: var(--text);
    font-weight: 650;
  }
  .left,
  .goal :global(svg) {
    color: var(--accent);
  }
  .met :global(svg) {
    color: var(--accent);
    fill: var(--brass);
  }
</style>
