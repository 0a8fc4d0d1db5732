<script lang="ts">
  import { BENEFIT_NAMES, describeObjective, findGear, levelsOf } from '#shared/games/battle';
  import { goldOf } from '#shared/games/battle/campaign';
  import { Button, Icon, Panel } from '#renderer/ui';
  import GearEntry from '../cards/GearEntry.svelte';
  import Experience from './Experience.svelte';
  import Gold from './Gold.svelte';
  import type { CampaignSession } from './session.svelte';
  import Story from './Story.svelte';

  let { session }: { session: CampaignSession } = $props();

  const { lookup, legs } = $derived(session);
  const { rewards, xp } = $derived(session.state);
  const reward = $derived(rewards.at(-1)!);
  const { name, battle } = $derived(legs[rewards.length - 1]!);
  const { goal } = $derived(lookup.scenarios.get(battle.scenario));
  const levels = $derived(
    levelsOf(lookup).filter((one) => one.xp <= xp && one.xp > xp - reward.xp),
  );
  const lines = $derived([
    { text: 'Victory', gold: reward.gold.victory },
    ...battle.objectives.map((objective, place) => ({
      text: describeObjective(objective, goal),
      gold: reward.met.includes(place) ? objective.gold : null,
    })),
    ...[
      { text: 'Treasure', gold: reward.gold.treasure },
      { text: 'Pressed on without rest', gold: reward.gold.pressedOn },
    ].filter(({ gold }) => gold > 0),
  ]);
</script>

<div class="rewards vstack gap-3">
  <Panel aria-label="Aftermath" padding="var(--space-6)" scroll>
    <div class="tale vstack gap-5">
      <header class="vstack gap-1">
        <Icon name="laurel-crown" size="6rem" />
        <p class="eyebrow">Victory</p>
        <h2 dir="auto">{name}</h2>
      </header>
      <Story text={battle.aftermath} />
    </div>
  </Panel>
  <div class="side vstack gap-3">
    <Panel title="Rewards" padding="var(--space-4)" scroll>
      <div class="vstack gap-4">
        <ul>
          {#each lines as { text, gold }, place (place)}
            <li class={{ muted: gold === null }} style:--place={place}>
              {text}{#if gold === null}<small>Missed</small>{:else}<Gold amount={gold} gain />{/if}
            </li>
          {/each}
          <li class="total" style:--place={lines.length}>
            In all<Gold amount={goldOf(reward)} gain />
          </li>
        </ul>
        <div>
          <p class="eyebrow">+{reward.xp} XP for each hero</p>
          <Experience {lookup} {xp} />
        </div>
        {#each levels as { level, grants } (level)}
          <p class="level hstack gap-3">
            <Icon name="upgrade" size="2rem" /><span>
              <b>Level {level}</b>
              {BENEFIT_NAMES[grants]} for each hero
            </span>
          </p>
        {/each}
        {#each reward.items as id, place (place)}
          {const gear = $derived(findGear(lookup, id))}
          {#if gear}<GearEntry {lookup} {gear} tag="Spoils" />{/if}
        {/each}
      </div>
    </Panel>
    <Button variant="primary" size="lg" {...session.buttonFor({ type: 'proceed' })}>
      {rewards.length < legs.length ? 'Make camp' : 'Epilogue'}
    </Button>
  </div>
</div>

<style>
  .rewards {
    grid-template: 100% / minmax(0, 44rem) 27rem;
    justify-content: center;
    height: 100%;
  }
  .tale {
    align-content: center;
    min-height: 100%;
    font-size: 1.08rem;
  }
  header {
    justify-items: center;
    color: var(--accent);
    text-align: center;
  }
  h2 {
    color: var(--text);
    font-size: var(--text-2xl);
  }
  .side {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
    animation: count var(--gentle) calc(var(--place) * 110ms) backwards;
  }
  .total {
    border: 0;
    font-size: var(--text-lg);
    font-weight: 650;
  }
  .level {
    padding: var(--space-3);
    border: 1px solid var(--accent);
    border-radius: var(--radius-md);
    background: var(--accent-soft);
    color: var(--accent);
  }
  .level span {
    display: grid;
    color: var(--text);
    font-size: var(--text-sm);
  }
  .level b {
    font: 700 var(--text-lg) var(--font-display);
  }
  @media (width < 900px) {
    .rewards {
      grid-template: max-content max-content / minmax(0, 1fr);
      overflow: hidden auto;
    }
  }
  @keyframes count {
    from {
      opacity: 0;
      translate: 0 0.4rem;
    }
  }
</style>
