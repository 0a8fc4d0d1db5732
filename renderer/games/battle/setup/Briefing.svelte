<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { castFor, describeGoal, type ContentIndex } from '#shared/games/battle';
  import type { BattleSetup, Scenario } from '#shared/games/battle/schema';
  import { Panel, Portrait } from '#renderer/ui';
  import Piece from '../art/Piece.svelte';
  import PhaseBar from '../cards/PhaseBar.svelte';
  import { choose } from './choices';
  import LevelPicker from './LevelPicker.svelte';
  import BriefingMap from '../board/BriefingMap.svelte';
  import { THEME_COLOURS } from '../board/appearance';

  interface Props {
    lookup: ContentIndex;
    scenario: Scenario;
    setup: BattleSetup;
    /** Overrides the scenario's. */
    monster: string | undefined;
    map: string | undefined;
  }

  let { lookup, scenario, setup, monster, map }: Props = $props();

  const isFoe = (id: string): boolean => lookup.monsters.get(id).definition.side !== 'heroes';
  const ownMonster = $derived(scenario.monsters.map((one) => one.monster).find(isFoe) ?? '');
  const boss = $derived(lookup.monsters.get(monster ?? ownMonster));
  const bosses = $derived(
    lookup.monsters.all.filter(({ id, definition }) => !definition.minion && isFoe(id)),
  );
  const mapId = $derived(map ?? scenario.map);
  const colour = $derived(THEME_COLOURS[setup.map.theme]);

  /** The advice is about the monster, so it follows the monster to another scenario. */
  const advice = $derived(
    monster
      ? lookup.scenarios.all.find((other) => other.monsters[0]?.monster === monster)?.advice
      : scenario.advice,
  );

  const unless = (own: string, id: string): string | undefined => (id === own ? undefined : id);
</script>

<Panel aria-label="Briefing" padding="0" scroll>
  <div class="briefing box-glow break-anywhere gap-3" style:--glow={colour}>
    <header class="hstack gap-4">
      {#if (boss.definition.size ?? 1) > 1}
        <Piece monster={boss} size="8.4rem" />
      {:else}
        <Portrait icon={boss.icon} side="monster" size="6.6rem" {colour} />
      {/if}
      <div>
        <p class="eyebrow">
          {monster
            ? 'A battle of your own'
            : describeGoal(lookup, setup.goal, boss.name).replace(/\.$/, '')}
        </p>
        <h2>{monster ? boss.name : scenario.name}</h2>
        {#if boss.definition.question}<p class="question">{boss.definition.question}</p>{/if}
        <p class="story muted">
          {monster ? '' : scenario.description}
          {boss.definition.description}
        </p>
      </div>
    </header>
    <PhaseBar
      monster={boss}
      hp={setup.monsters.find((one) => one.monster === boss.id)?.max_hp ?? boss.hp}
    />
    {#if advice}<p class="advice text-sm"><Lightbulb /><span>{advice}</span></p>{/if}

    <LevelPicker
      {lookup}
      scenario={castFor(lookup, scenario, monster)}
      level={setup.difficulty ?? 'standard'}
      onchange={(difficulty) => choose({ difficulty })}
    />

    <BriefingMap {lookup} {setup} minHeight="10rem" />

    <div class="swaps vstack gap-2">
      <span class="eyebrow" aria-hidden="true">Monster</span>
      <select
        class="text-sm"
        aria-label="Monster"
        value={boss.id}
        onchange={(event) => choose({ monster: unless(ownMonster, event.currentTarget.value) })}
      >
        {#each bosses as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <span class="eyebrow" aria-hidden="true">Map</span>
      <select
        class="text-sm"
        aria-label="Map"
        value={mapId}
        onchange={(event) => choose({ map: unless(scenario.map, event.currentTarget.value) })}
      >
        {#each lookup.maps.all as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </div>
  </div>
</Panel>

<style>
  .briefing {
    display: flex;
    flex-direction: column;
    padding: var(--space-4);
  }

  h2 {
    margin-bottom: 0.15rem;
    font-size: 1.7rem;
  }

  .question {
    margin-bottom: 0.15rem;
    color: var(--accent);
    font-weight: 650;
    line-height: 1.3;
  }

  .story {
    font-size: 0.9rem;
    line-height: 1.35;
  }

  .advice {
    display: flex;
    gap: var(--space-2);
    line-height: 1.35;
  }

  .advice :global(svg) {
    margin-top: 0.1em;
    color: var(--accent);
  }

  .swaps {
    grid-template-columns: auto minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
  }

  select {
    padding: 0.35rem var(--space-2);
    text-overflow: ellipsis;
  }

  select + span {
    margin-left: var(--space-2);
  }
</style>
