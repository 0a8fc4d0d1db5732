<script lang="ts">
  import {
    inEditions,
    levelOf,
    levelValues,
    recommendedLevel,
    TOP_SCENARIO_LEVEL,
    statusOf,
  } from '#shared/games/companion';
  import { Button, Choice, Portrait, Segmented } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import ConfirmBar from '../parts/ConfirmBar.svelte';
  import Heading from '../parts/Heading.svelte';
  import Stepper from '../parts/Stepper.svelte';
  import { numberOf, STATUS_NAMES } from '../looks';
  import CampaignGraph from './CampaignGraph.svelte';
  import PartyList from './PartyList.svelte';
  import ScenarioBrief from './ScenarioBrief.svelte';

  const device = getDevice();
  const chosen = $derived(device.lookup.scenarios.find(device.view.scenario));
  const level = $derived(levelOf(device.view));
  const recommended = $derived(recommendedLevel(device.view.characters));
  const { trap, goldPerCoin, bonusXp } = $derived(levelValues(device.position));

  const SHOWN = [
    { value: 'known', label: 'List' },
    { value: 'graph', label: 'Graph' },
    { value: 'all', label: 'With locked' },
  ];
  const ORDER = Object.keys(STATUS_NAMES);
  let shown = $state('known');
  const rows = $derived(
    inEditions(device.position, 'scenarios')
      .map((scenario) => ({ scenario, status: statusOf(device.view, scenario) }))
      .filter(
        ({ scenario, status }) => shown === 'all' || status !== 'locked' || scenario === chosen,
      )
      .sort(
        (a, b) =>
          ORDER.indexOf(a.status) - ORDER.indexOf(b.status) ||
          numberOf(a.scenario) - numberOf(b.scenario),
      ),
  );

  /** On a phone the briefing is below the list, so scroll to it. */
  function bringIntoView(title: HTMLElement): void {
    const briefing = title.parentElement;
    if (briefing && getComputedStyle(briefing).getPropertyValue('--stacked'))
      briefing.scrollIntoView();
  }
</script>

<Heading title="Choose a scenario" />
<div class="row">
  <Segmented label="Show" options={SHOWN} value={shown} onchange={(value) => (shown = value)} />
</div>
<div class={['columns vstack-fit gap-3', { wide: shown === 'graph' }]}>
  {#if shown === 'graph'}<CampaignGraph />{:else}
    <div class="stack list" role="radiogroup" aria-label="Scenario">
      {#each rows as { scenario, status } (scenario.id)}
        <Choice
          group="scenario"
          label={scenario.name}
          checked={scenario === chosen}
          onchoose={() => device.send({ type: 'scenario', scenario: scenario.id })}
        >
          <span class="hstack gap-3">
            <Portrait icon={scenario.icon ?? 'wooden-door'} side="neutral" />
            <span class="grow">
              <span class="row">
                <strong>{scenario.name}</strong>
                {#if status !== 'open'}<span class={['tag', { bright: status === 'won' }]}>
                    {STATUS_NAMES[status]}
                  </span>{/if}
              </span>
              <span class="muted text-sm">{scenario.description}</span>
            </span>
          </span>
        </Choice>
      {/each}
    </div>
  {/if}
  <section class="plate stack" aria-label="Briefing">
    {#if chosen}
      {#key chosen}<h3 {@attach bringIntoView}>{chosen.name}</h3>{/key}
      <ScenarioBrief scenario={chosen} />
    {:else}
      <p class="muted">Pick a scenario to read its introduction and goal. Anyone may choose.</p>
    {/if}
    <div class="row level">
      <Stepper
        label="Scenario level"
        value={level}
        max={TOP_SCENARIO_LEVEL}
        onstep={(by) => device.send({ type: 'level', level: level + by })}
      />
      <p class="text-sm">
        Recommended for this party: <b>{recommended}</b><br />
        Trap damage <b>{trap}</b> · Gold a coin <b>{goldPerCoin}</b> · Bonus XP <b>{bonusXp}</b>
      </p>
      {#if level !== recommended}
        <Button size="sm" {...device.button({ type: 'level', level: null })}>
          Use recommended
        </Button>
      {/if}
    </div>
  </section>
</div>
<PartyList />
<ConfirmBar label="Confirm" />

<style>
  .columns {
    align-items: start;
  }

  @container (width <= 46rem) {
    section {
      --stacked: 1;
    }
  }

  @container (width > 46rem) {
    .columns {
      grid-template-columns: 1fr 2fr;
    }

    .wide {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }

  .list {
    max-height: 27rem;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  .columns .level {
    align-items: end;
    column-gap: var(--space-4);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
