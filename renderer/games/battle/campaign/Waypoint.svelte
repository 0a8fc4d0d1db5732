<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Star from '@lucide/svelte/icons/star';
  import { describeObjective } from '#shared/games/battle';
  import type { NumberedBattle } from '#shared/games/battle/campaign';
  import { Icon, Portrait } from '#renderer/ui';
  import { bossPortraitOf, GOAL_BADGES } from '../board/goals';
  import type { CampaignSession } from './session.svelte';

  /** One battle on the journey map, with its part of the trail. */
  let {
    session,
    leg,
    onopen,
  }: { session: CampaignSession; leg: NumberedBattle; onopen: () => void } = $props();

  const { rewards } = $derived(session.state);
  const reward = $derived(rewards[leg.index]);
  const standing = $derived(reward ? 'won' : leg.index === rewards.length ? 'next' : 'ahead');
  /** A guest is not sent the scenarios that lie ahead. */
  const goal = $derived(session.lookup.scenarios.find(leg.battle.scenario)?.goal);
  const { icon, colour } = $derived(bossPortraitOf(session.lookup, leg));
  const isLast = $derived(leg.battleIndex === leg.chapter.battles.length - 1);
</script>

<li class={standing}>
  <svg class="trail" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
    <path class={{ trodden: standing !== 'ahead' }} d="M0 10 Q25 28 50 10" />
    {#if !isLast}<path class={{ trodden: reward }} d="M50 10 Q75 -8 100 10" />{/if}
  </svg>
  <button
    class="vstack"
    aria-label="{leg.name}, {standing}"
    aria-disabled={standing === 'ahead'}
    aria-current={standing === 'next' ? 'step' : undefined}
    title={standing === 'ahead' ? 'Win the battles before it first.' : undefined}
    onclick={() => standing !== 'ahead' && onopen()}
  >
    <span class="seat">
      <span class="medal">
        <Portrait
          {icon}
          side="monster"
          colour={standing === 'ahead' ? '#3b4250' : colour}
          size={isLast ? '5.4rem' : '4.3rem'}
        />
        {#if reward}<span class="seal"><Check strokeWidth={3.5} /></span>{/if}
      </span>
    </span>
    <b dir="auto">{leg.name}</b>
  </button>
  {#if goal}
    <small class="muted hstack text-xs">
      <Icon name={GOAL_BADGES[goal.kind].icon} />{GOAL_BADGES[goal.kind].name}
      {#each leg.battle.objectives as objective, place (place)}
        <span
          class={['star', { met: reward?.met.includes(place) }]}
          title={describeObjective(objective, goal)}
        >
          <Star />
        </span>
      {/each}
    </small>{/if}
</li>

<style>
  li {
    position: relative;
    padding: var(--space-3) 0 var(--space-1);
  }
  .trail {
    position: absolute;
    top: 2.45rem;
    width: 100%;
    height: 2rem;
    overflow: visible;
  }
  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 0.2rem;
    stroke-dasharray: 0.01rem 0.55rem;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .trodden {
    stroke: var(--brass);
    stroke-dasharray: none;
  }
  button {
    position: relative;
    justify-items: center;
    gap: 0.15rem;
    width: 100%;
    border-radius: var(--radius-md);
    outline-offset: -2px;
    text-align: center;
  }
  .seat {
    display: grid;
    place-items: center;
    height: 5.4rem;
  }
  .medal {
    position: relative;
    display: grid;
    border-radius: 50%;
    transition: scale var(--quick);
  }
  li:not(.ahead) button:hover .medal {
    scale: 1.06;
  }
  .next .medal {
    animation: beckon 1.4s ease-in-out 3 alternate;
    box-shadow:
      0 0 0 0.2rem var(--brass-light),
      0 0 1rem 0.2rem var(--brass);
  }
  .ahead .medal {
    filter: grayscale(1) contrast(0.7);
  }
  .seal {
    position: absolute;
    right: -0.2rem;
    bottom: 0;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--brass-sheen);
    box-shadow: var(--shadow-sm);
    color: var(--on-brass);
    font-size: 0.8rem;
  }
  b {
    font: 700 0.95rem / 1.15 var(--font-display);
    overflow-wrap: anywhere;
  }
  .next b {
    color: var(--accent);
  }
  .ahead b {
    color: var(--text-muted);
  }
  small {
    justify-content: center;
    gap: 0.3em;
  }
  .star {
    display: flex;
  }
  .met,
  .met :global(svg) {
    color: var(--accent);
    fill: var(--brass);
  }
  @keyframes beckon {
    from {
      box-shadow: 0 0 0 0.1rem var(--brass);
    }
  }
</style>
