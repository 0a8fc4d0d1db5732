<script lang="ts">
  import type { Playtest } from '#shared/games/battle/editing/playtest';
  import { indexContent } from '#shared/games/battle';
  import { capitalised, counted } from '#shared/kernel';
  import { battleReport } from '#shared/games/battle/simulation/report';
  import type { Estimate, Tally } from '#shared/simulation';

  interface Props {
    trial: Playtest;
    tally: Tally;
    savedRate: Estimate | undefined;
  }

  let { trial, tally, savedRate }: Props = $props();
  const SOURCES_SHOWN = 4;

  const lookup = $derived(indexContent(trial.content));
  const report = $derived(battleReport(lookup, tally));
  const lists = $derived([
    { title: 'Damage to monsters, a fight', sources: report.damageToMonsters },
    { title: 'Damage to heroes, a fight', sources: report.damageToHeroes },
  ]);

  function percent({ rate, interval: [low, high] }: Estimate): string {
    return `${Math.round(rate * 100)}% (${Math.round(low * 100)}–${Math.round(high * 100)})`;
  }
</script>

<h3 class="eyebrow">With {counted(trial.setup.heroes.length, 'hero', 'heroes')}</h3>
<dl>
  <dt>They win</dt>
  <dd class="numeric">{percent(report)}</dd>
  {#if savedRate}
    <dt>Saved version</dt>
    <dd class="numeric">{percent(savedRate)}</dd>
  {/if}
  <dt>Median rotations</dt>
  <dd class="numeric">{Math.round(report.rotations.median * 10) / 10}</dd>
</dl>
{#each lists.filter(({ sources }) => sources.length > 0) as { title, sources } (title)}
  <h3 class="eyebrow">{title}</h3>
  <dl>
    {#each sources.slice(0, SOURCES_SHOWN) as { owner, name, perFight }, index (index)}
      <dt class="truncate">{capitalised(name)} <small>{owner}</small></dt>
      <dd class="numeric">{perFight.toFixed(1)}</dd>
    {/each}
  </dl>
{/each}

<style>
  h3 {
    margin: var(--space-3) 0 0.15rem;
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--space-2);
  }

  dt {
    color: var(--text-muted);
  }

  small {
    color: var(--text-faint);
  }

  dd {
    font-weight: 650;
    text-align: right;
  }
</style>
