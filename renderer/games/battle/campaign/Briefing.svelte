<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Scale from '@lucide/svelte/icons/scale';
  import Star from '@lucide/svelte/icons/star';
  import {
    describeGoal,
    describeObjective,
    describePartySize,
    gearName,
    lookupAt,
  } from '#shared/games/battle';
  import { planCampaignBattle } from '#shared/games/battle/campaign';
  import { counted, sentences } from '#shared/kernel';
  import { Icon, Portrait } from '#renderer/ui';
  import BriefingMap from '../board/BriefingMap.svelte';
  import LevelPicker from '../setup/LevelPicker.svelte';
  import Gold from './Gold.svelte';
  import { bossPortraitOf, GOAL_BADGES, questMarks } from '../board/goals';
  import type { CampaignSession } from './session.svelte';
  import Story from './Story.svelte';

  let { session }: { session: CampaignSession } = $props();

  const { lookup, next: leg } = $derived(session);
  const { party, defeats, difficulty = 'standard' } = $derived(session.state);
  const scenario = $derived(lookup.scenarios.get(leg.battle.scenario));
  const setup = $derived(planCampaignBattle(lookup, party, leg, difficulty));
  const ward = $derived(setup.goal.kind === 'protect' ? setup.goal.ward?.at : undefined);
  const marks = $derived(questMarks(setup.goal, setup.quest?.treasure ?? []));
  const boss = $derived(lookup.monsters.get(setup.monsters[0]?.monster ?? ''));
  const portrait = $derived(bossPortraitOf(lookup, leg));
  const adjustments = $derived(
    describePartySize(lookupAt(lookup, difficulty), scenario.id, party.length),
  );
  const warnings = $derived(
    sentences(
      defeats > 0 &&
        `${counted(defeats, 'defeat')} so far. The party is as it was before the battle.`,
      session.legs[leg.index + 1]?.battle.linked && 'There will be no rest after this battle.',
    ),
  );
</script>

<div class="briefing box-glow vstack break-anywhere gap-5" style:--glow={portrait.colour}>
  <article>
    <header>
      <Portrait {...portrait} side="monster" size="5rem" />
      <div>
        <p class="eyebrow">{leg.chapter.name} · {leg.index + 1} of {session.legs.length}</p>
        <h2 dir="auto">{leg.name}</h2>
      </div>
    </header>
    <Story text={leg.battle.briefing || scenario.description || boss.definition.description} />
    <LevelPicker
      {lookup}
      {scenario}
      level={difficulty}
      onchange={session.leads && session.state.stage === 'camp'
        ? (level) => void session.send({ type: 'difficulty', level })
        : undefined}
    />
    {#each warnings as warning (warning)}<p class="warning text-sm">{warning}</p>{/each}
    {#if scenario.advice}<p class="aside text-sm">
        <Lightbulb /><span>{scenario.advice}</span>
      </p>{/if}
  </article>
  <div class="facts">
    <BriefingMap {lookup} {setup} {ward} {marks} minHeight="12rem" />
    <ul aria-label="Goal and objectives">
      <li class="goal">
        <Icon name={GOAL_BADGES[setup.goal.kind].icon} />
        <span>{describeGoal(lookup, setup.goal, boss.name)}</span>
        <Gold amount={leg.battle.gold} />
      </li>
      {#each leg.battle.objectives as objective, place (place)}
        <li>
          <Star /><span>{describeObjective(objective, setup.goal)}</span><Gold
            amount={objective.gold}
            gain
          />
        </li>
      {/each}
      <li>
        <Icon name="upgrade" />
        <span>
          {[`${leg.battle.xp} XP`, ...leg.battle.loot.map((id) => gearName(lookup, id))].join(
            ' · ',
          )}
        </span>
      </li>
    </ul>
    {#if adjustments.length > 0}<p class="aside muted text-sm">
        <Scale /><span>{adjustments.join(' ')}</span>
      </p>{/if}
  </div>
</div>

<style>
  .briefing {
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    padding: var(--space-5);
  }
  article,
  .facts {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  header,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  article {
    font-size: 1.06rem;
  }
  .warning {
    color: var(--warning);
    font-weight: 650;
  }
  .aside {
    display: flex;
    gap: var(--space-2);
    line-height: 1.35;
  }
  article .aside {
    margin-top: auto;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .aside :global(svg),
  li > :global(svg) {
    flex: none;
    color: var(--accent);
  }
  li {
    gap: var(--space-2);
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
  }
  li span {
    flex: 1;
  }
  .goal {
    font-size: var(--text-md);
    font-weight: 650;
  }
  @media (width < 900px) {
    .briefing {
      grid-template-columns: minmax(0, 1fr);
      padding: var(--space-3);
    }
  }
</style>
