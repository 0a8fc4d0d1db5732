<script lang="ts">
  import type { ContentIndex, Scenario } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import { Choice, Panel, Portrait } from '#renderer/ui';
  import LevelBadge from '../art/LevelBadge.svelte';
  import { TrophyList } from '../trophies.svelte';
  import { choose } from './choices';
  import { THEME_COLOURS } from '../board/appearance';

  let { lookup, chosen }: { lookup: ContentIndex; chosen: Scenario } = $props();
  const trophies = new TrophyList();
</script>

<Panel title="Scenario" scroll>
  {#each lookup.scenarios.all as scenario (scenario.id)}
    {const boss = $derived(lookup.monsters.find(scenario.monsters[0]?.monster))}
    {const won = $derived(trophies.all.find((trophy) => trophy.boss === boss?.id))}
    <Choice
      group="scenario"
      revealed
      look="row"
      label={scenario.name}
      checked={scenario.id === chosen.id}
      onchoose={() => choose({ scenario: scenario.id, monster: undefined, map: undefined })}
    >
      <span class="line hstack">
        <Portrait
          icon={boss?.icon}
          side="monster"
          size="2.8rem"
          colour={THEME_COLOURS[lookup.maps.get(scenario.map).theme]}
        />
        <span class="vstack break-anywhere">
          <b>{scenario.name}</b>
          <small class="text-xs muted">
            {scenario.tutorial ? 'First fight' : counted(boss?.phases.length ?? 1, 'phase')} ·
            {counted(scenario.intended_heroes, 'hero', 'heroes')}
            {#if won}<LevelBadge level={won.level} prefix="Beaten on" />{/if}
          </small>
        </span>
      </span>
    </Choice>
  {/each}
</Panel>

<style>
  .line {
    gap: 0.6rem;
  }

  b {
    font: 700 0.93rem / 1.15 var(--font-display);
  }
</style>
