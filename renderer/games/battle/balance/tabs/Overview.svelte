<script lang="ts">
  import { untrack } from 'svelte';
  import { BarList, Histogram } from '../../../../ui/charts';
  import type { FightBench } from '../bench.svelte';
  import Card from '../../../../balance/Card.svelte';
  import { barsOf, byEnding, heroCount, HEROES_SIDE, MONSTERS_SIDE, partySizes } from '../looks';
  import PartySizeChart from '../PartySizeChart.svelte';
  import { ask } from '../question';

  let { bench }: { bench: FightBench } = $props();
  const { report, main, plan } = $derived(bench);
  const sizes = $derived(partySizes(bench.codex.rules.party.max_heroes));
  const others = $derived(sizes.filter((size) => size !== plan.players));
  const live = untrack(() => bench).watch(() =>
    others.map((players) => ({ label: heroCount(players), plan: { players } })),
  );
  const tallies = $derived(
    sizes.map((size) => (size === plan.players ? main.tally() : live.tally(others.indexOf(size)))),
  );

  const LISTS = [
    ['Damage taken', 'damageToHeroes', MONSTERS_SIDE, 'The heroes are never hurt.'],
    ['State use', 'states', MONSTERS_SIDE, 'No monster ever acts.'],
    ['Damage dealt', 'damageToMonsters', HEROES_SIDE, 'The monsters are never hurt.'],
    ['Action use', 'actions', HEROES_SIDE, 'No hero ever acts.'],
  ] as const;
  const SPREADS = [
    ['Length of fights', 'rotations', 'Rotations'],
    ['Boss draws', 'bossDraws', 'Beads drawn'],
  ] as const;
</script>

<div class="charts">
  <Card title="Win rate by party size" stale={live.isStale || main.isStale}>
    <PartySizeChart {tallies} marked={plan.players} onpick={(players) => ask({ players })} />
  </Card>
  {#each SPREADS as [title, key, axis] (key)}
    <Card {title} note="share of fights" stale={main.isStale}>
      {#if report}
        <Histogram
          label={title}
          {axis}
          series={byEnding(report[key])}
          median={report[key].median}
        />
      {/if}
    </Card>
  {/each}
  <div class="lists">
    {#each LISTS as [title, key, side, empty] (key)}
      <Card {title} note="per fight" stale={main.isStale}>
        {#if report}<BarList
            label={title}
            bars={barsOf([report[key]], side === MONSTERS_SIDE ? bench.boss?.name : undefined)}
            series={[side]}
            {empty}
          />{/if}
      </Card>
    {/each}
  </div>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  .charts {
    grid-template: minmax(10.5rem, 3fr) minmax(0, 4fr) / minmax(0, 1.2fr) repeat(2, minmax(0, 1fr));
    height: 100%;
  }

  .lists {
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
  }
</style>
