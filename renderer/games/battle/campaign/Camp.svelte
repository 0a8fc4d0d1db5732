<script lang="ts">
  import { onMount } from 'svelte';
  import { canTrain } from '#shared/games/battle/campaign';
  import { ShareTable } from '#renderer/match';
  import { exportMatch } from '#renderer/match/export-match';
  import { Icon, onCommand, Panel, Screen, Tabs } from '#renderer/ui';
  import { CAMPAIGNS } from '../routes';
  import UndoButton from '#renderer/match/UndoButton.svelte';
  import Briefing from './Briefing.svelte';
  import Epilogue from './Epilogue.svelte';
  import Gold from './Gold.svelte';
  import Journey from './Journey.svelte';
  import PartySidebar from './PartySidebar.svelte';
  import Prepare from './Prepare.svelte';
  import Rewards from './Rewards.svelte';
  import type { CampaignSession } from './session.svelte';
  import Shop from './Shop.svelte';
  import Train from './Train.svelte';

  let { session }: { session: CampaignSession } = $props();

  let place = $state('journey');
  let picked = $state(0);

  const { stage, party, spoils, gold } = $derived(session.state);
  /** A guest without a seat may look at every hero. */
  const heroes = $derived(
    [...party.keys()].filter((one) => session.plays(one) || session.match.seats.length === 0),
  );
  const hero = $derived(heroes.includes(picked) ? picked : (heroes[0] ?? 0));
  const places = $derived([
    { id: 'journey', name: 'Journey', icon: 'path-distance', waiting: 0 },
    { id: 'shop', name: 'Shop', icon: 'shop', waiting: 0 },
    {
      id: 'train',
      name: 'Train',
      icon: 'muscle-up',
      waiting: party.filter(
        ({ build }, one) => session.plays(one) && canTrain(session.lookup, build),
      ).length,
    },
    { id: 'prepare', name: 'Prepare', icon: 'knapsack', waiting: spoils.length },
    { id: 'briefing', name: 'Briefing', icon: 'scroll-unfurled', waiting: 0 },
  ]);

  onMount(() => session.match.follow());
  onMount(() => onCommand('export', () => exportMatch(session.match.id, 'campaign')));
</script>

<Screen
  title={session.match.summary.name}
  back={session.match.isGuest
    ? { label: 'Seats', to: { screen: 'home' } }
    : { label: 'Campaigns', to: CAMPAIGNS }}
>
  {#snippet actions()}
    <output aria-label="Purse"><Gold amount={gold} /></output>
    <UndoButton {session} />
    <!-- During a battle the table is there. -->
    {#if stage !== 'battle' && session.leads}<ShareTable matchId={session.match.id} compact />{/if}
  {/snippet}
  {#if stage === 'reward'}
    <Rewards {session} />
  {:else if stage === 'complete'}
    <div class="layout ended vstack gap-3">
      <Epilogue {session} />
      <Panel aria-label="Journey" padding="0" scroll><Journey {session} /></Panel>
    </div>
  {:else}
    <div class="layout vstack gap-3">
      <PartySidebar
        {session}
        {heroes}
        bind:hero={() => hero, (one) => (picked = one)}
        onbrief={place === 'briefing' ? undefined : () => (place = 'briefing')}
      />
      <div class="places vstack gap-2">
        <Tabs label="Camp" tabs={places} selected={place} onselect={({ id }) => (place = id)}>
          {#snippet children({ name, icon, waiting })}
            <span class="tab hstack gap-2">
              <Icon name={icon} /><span class="name">{name}</span>
              {#if waiting > 0}<span class="waiting numeric">{waiting}</span>{/if}
            </span>
          {/snippet}
        </Tabs>
        <Panel
          role="tabpanel"
          aria-label={places.find(({ id }) => id === place)?.name}
          padding="0"
          scroll
        >
          {#if place === 'journey'}<Journey {session} onbrief={() => (place = 'briefing')} />
          {:else if place === 'shop'}<Shop {session} {hero} />
          {:else if place === 'train'}<Train {session} {hero} />
          {:else if place === 'prepare'}<Prepare {session} />
          {:else}<Briefing {session} />{/if}
        </Panel>
      </div>
    </div>
  {/if}
</Screen>

<style>
  .layout {
    grid-template: 100% / 19.5rem minmax(0, 1fr);
    height: 100%;
  }
  .ended {
    grid-template-columns: 27rem minmax(0, 1fr);
  }
  .places {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .waiting {
    min-width: 1.2rem;
    border-radius: var(--radius-round);
    background: var(--brass-sheen);
    color: var(--on-brass);
    font: 700 0.72rem / 1.2rem var(--font-text);
    text-align: center;
  }
  output {
    display: flex;
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-round);
    background: var(--surface);
    font-size: var(--text-lg);
  }
  @media (width < 900px) {
    .layout {
      grid-template: auto minmax(24rem, 1fr) / minmax(0, 1fr);
      gap: var(--space-1);
      overflow: hidden auto;
    }
    .tab {
      position: relative;
      flex-direction: column;
      gap: 0;
      margin-block: -0.5rem;
      font-size: 1.2rem;
    }
    .name {
      font: 600 0.72rem var(--font-text);
    }
    .waiting {
      position: absolute;
      top: -0.2rem;
      left: 60%;
    }
    output {
      padding: 0 var(--space-2);
      font-size: var(--text-md);
    }
  }
</style>
