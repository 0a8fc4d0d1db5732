<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleContent } from '#shared/games/battle';
  import { STALLED } from '#shared/simulation';
  import type { Spread } from '#shared/games/battle/simulation/report';
  import { BarList, Histogram } from '#renderer/ui/charts';
  import type { BalanceSession } from '#renderer/balance/session.svelte';
  import Card from '#renderer/balance/Card.svelte';
  import { heroCount, partySizes, reportOf } from '../reports';
  import PartySizeChart from '../PartySizeChart.svelte';

  let { session }: { session: BalanceSession } = $props();
  const { main, spec } = $derived(session);
  const played = $derived(session.played(main));
  const report = $derived(reportOf(played));
  const charts = $derived(played ? spec.charts(played.tally, played.content, played.picks) : []);
  const players = $derived(Number(session.picks.players));
  const sizes = $derived(partySizes((session.content as BattleContent).rules.party.max_heroes));
  const others = $derived(sizes.filter((size) => size !== players));
  const live = untrack(() => session).watch(() =>
    others.map((size) => ({ label: heroCount(size), picks: { players: size } })),
  );
  const tallies = $derived(
    sizes.map((size) => (size === players ? main.tally() : live.tally(others.indexOf(size)))),
  );

  const HEROES = { name: 'Heroes', colour: 'var(--hero)' };
  const MONSTERS = { name: 'Monsters', colour: 'var(--monster)' };
  const LISTS = [
    ['Damage taken', 'damage_to_heroes', MONSTERS, 'The heroes are never hurt.'],
    ['State use', 'states', MONSTERS, 'No monster ever acts.'],
    ['Damage dealt', 'damage_to_monsters', HEROES, 'The monsters are never hurt.'],
    ['Action use', 'actions', HEROES, 'No hero ever acts.'],
  ] as const;
  const SPREADS = [
    ['Length of fights', 'rotations', 'Rotations'],
    ['Boss draws', 'bossDraws', 'Beads drawn'],
  ] as const;

  function byEnding(spread: Spread) {
    return session.endings
      .map((ending) => ({ ...ending, counts: spread.byEnding[ending.id] ?? [] }))
      .filter(({ id, counts }) => id !== STALLED || counts.length > 0);
  }
</script>

<div class="charts vstack gap-2">
  <Card title="Win rate by party size" stale={live.isStale || main.isStale}>
    <PartySizeChart {tallies} marked={players} onpick={(size) => session.pick('players', size)} />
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
  <div class="lists vstack gap-2">
    {#each LISTS as [title, key, side, empty] (key)}
      <Card {title} note="per fight" stale={main.isStale}>
        {const chart = $derived(charts.find(({ id }) => id === key))}
        {#if chart?.type === 'amounts'}<BarList
            label={title}
            bars={chart.amounts.map((one) => ({ ...one, values: [one.value] }))}
            series={[side]}
            {empty}
          />{/if}
      </Card>
    {/each}
  </div>
</div>

<style>
  .charts {
    grid-template: minmax(10.5rem, 3fr) minmax(0, 4fr) / minmax(0, 1.2fr) repeat(2, minmax(0, 1fr));
    height: 100%;
  }

  .lists {
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
  }
</style>
