<script lang="ts">
  import {
    battleModule,
    indexContent,
    levelAt,
    type BattleContent,
    type Difficulty,
    type StudyPlan,
  } from '#shared/games/battle';
  import { campaignBattles, projectParty } from '#shared/games/battle/campaign';
  import { MAX_STUDIES } from '#shared/protocol';
  import { estimateOf } from '#shared/simulation';
  import { WINS } from '#renderer/balance/looks';
  import ProgressLine from '#renderer/balance/ProgressLine.svelte';
  import Problems from '#renderer/ui/Problems.svelte';
  import { LiveSimulation } from '#renderer/transport/live-simulation.svelte';
  import { RateChart } from '#renderer/ui/charts';

  /** How often the tactical bot wins each battle, with the levels and gear that it has by then. */
  interface Props {
    /** With the draft merged in. */
    content: BattleContent;
    campaign: string;
    heroes: number;
    difficulty?: Difficulty;
    onpick: (path: (string | number)[]) => void;
  }

  let { content, campaign: id, heroes, difficulty, onpick }: Props = $props();

  const RUNS = 200;

  const lookup = $derived(indexContent(content));
  const campaign = $derived(lookup.campaigns.get(id));
  const legs = $derived(campaignBattles(lookup, campaign).slice(0, MAX_STUDIES));
  const camps = $derived(projectParty(lookup, campaign, heroes));
  const live = new LiveSimulation<StudyPlan>(() => ({
    game: battleModule.id,
    // A battle does not depend on the story, so rewording that repeats no simulation.
    content: { ...content, campaigns: [] },
    studies: legs.map(({ index, name, battle }) => {
      const builds = camps[index]!.party.map(({ build }) => build);
      return {
        label: name,
        plan: { scenario: battle.scenario, builds, difficulty },
        runs: RUNS,
        seed: 1,
      };
    }),
  }));
  const estimates = $derived(
    legs.map(({ index }) => {
      const tally = live.tally(index);
      return tally && estimateOf(tally);
    }),
  );

  function pick(step: number): void {
    const leg = legs[step];
    if (leg) onpick(['chapters', leg.chapterIndex, 'battles', leg.battleIndex]);
  }
</script>

<div
  class="curve vstack-fit gap-2"
  role="group"
  aria-label="Difficulty curve"
  aria-busy={live.status === 'running'}
>
  <h3 class="eyebrow">Difficulty curve</h3>
  {#if live.failure}
    <Problems reasons={live.failure.split('\n').slice(0, 2)} gentle />
  {:else}
    <div class={['chart', { stale: live.isStale }]}>
      <RateChart
        label="Win rate by battle"
        shape="curve"
        steps={legs.map(({ index }) => String(index + 1))}
        series={[{ ...WINS, estimates }]}
        onpick={pick}
      />
    </div>
    <ProgressLine done={live.runsDone} wanted={live.runsWanted} />
    <ol class={{ stale: live.isStale }}>
      {#each legs as { index, name } (index)}
        {const estimate = $derived(estimates[index])}
        <li class="text-sm vstack gap-2">
          <span class="truncate">{index + 1}. {name}</span>
          <span class="muted">L{levelAt(lookup, camps[index]?.xp ?? 0)}</span>
          <b class="numeric">{estimate ? `${Math.round(100 * estimate.rate)}%` : '…'}</b>
        </li>
      {/each}
    </ol>
    <small class="muted text-xs">
      The tactical bot’s win rate, rested, with what it has trained and bought by then.
    </small>
  {/if}
</div>

<style>
  .curve {
    margin-top: var(--space-3);
  }
  .chart {
    display: grid;
    height: 9rem;
  }
  li {
    grid-template-columns: minmax(0, 1fr) auto 2.6rem;
  }
  b {
    text-align: right;
  }
  small {
    line-height: 1.3;
  }
</style>
