<script lang="ts">
  import { untrack } from 'svelte';
  import { battleModule, type BattleContent, type StudyPlan } from '#shared/games/battle';
  import type { Tally } from '#shared/simulation';
  import LiveFrame from '#renderer/balance/LiveFrame.svelte';
  import { LiveSimulation } from '#renderer/transport/live-simulation.svelte';
  import { heroCount, partySizes } from './reports';
  import PartySizeChart from './PartySizeChart.svelte';

  /** The win rate of a fight by party size, simulated afresh whenever a property changes. */
  interface Props extends Pick<
    StudyPlan,
    'scenario' | 'monster' | 'map' | 'builds' | 'difficulty'
  > {
    /** With the draft merged in. Each edit gives a new object. */
    content: BattleContent;
    /** For each party size. */
    runs?: number;
    /** Called with each new estimate, or with null if the fight cannot be played. */
    onreport?: (tally: Tally | null, heroes: number) => void;
  }

  let {
    content,
    scenario,
    monster,
    map,
    builds,
    difficulty,
    runs = 500,
    onreport,
  }: Props = $props();
  const sizes = $derived(partySizes(content.rules.party.max_heroes));
  const intended = $derived(
    content.scenarios.find(({ id }) => id === (scenario ?? content.rules.quick_battle))
      ?.intended_heroes,
  );
  const live = new LiveSimulation(() => ({
    game: battleModule.id,
    content,
    studies: sizes.map((players) => {
      const plan = { scenario, monster, map, builds, difficulty, players };
      return { label: heroCount(players), plan, runs, seed: 1 };
    }),
  }));
  const tallies = $derived(sizes.map((_, index) => live.tally(index)));

  $effect(() => {
    if (live.isStale) return;
    tallies.forEach((tally, index) =>
      untrack(() => (tally ?? live.failure) && onreport?.(tally, index + 1)),
    );
  });
</script>

<LiveFrame {live} noun="fight"><PartySizeChart {tallies} marked={intended} /></LiveFrame>
