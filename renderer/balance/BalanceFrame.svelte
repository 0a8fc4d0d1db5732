<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import { gamesWith } from '#shared/games/catalog';
  import { describeStalls, type SimulationSpec } from '#shared/simulation';
  import { uiOf } from '#renderer/games/catalog';
  import {
    Button,
    EmptyState,
    navigate,
    onCommand,
    Panel,
    Screen,
    scrollable,
    Segmented,
    Tabs,
  } from '#renderer/ui';
  import Problems from '#renderer/ui/Problems.svelte';
  import AppliedBar from './AppliedBar.svelte';
  import { exportResults } from './exporting';
  import type { GameBalance, Tab } from './game-balance';
  import { wayBack } from './opening.svelte';
  import Headline from './Headline.svelte';
  import { BalanceSession } from './session.svelte';
  import StudyForm from './StudyForm.svelte';
  import Compare from './tabs/Compare.svelte';
  import Overview from './tabs/Overview.svelte';
  import People from './tabs/People.svelte';
  import Runs from './tabs/Runs.svelte';
  import Skill from './tabs/Skill.svelte';
  import Sweep from './tabs/Sweep.svelte';
  import Tune from './tabs/Tune.svelte';
  import Why from './tabs/Why.svelte';

  let { spec, own, content }: { spec: SimulationSpec; own: GameBalance; content: object } =
    $props();
  const GAMES = gamesWith('simulation').map((game) => ({ value: game, label: uiOf(game).name }));
  const TABS: Tab[] = [
    { id: 'overview', name: 'Overview', Body: Overview },
    { id: 'why', name: 'Why', Body: Why },
    { id: 'skill', name: 'Skill', Body: Skill },
    { id: 'sweep', name: 'Sweep', Body: Sweep },
    { id: 'tune', name: 'Tune', Body: Tune },
    { id: 'compare', name: 'Compare', Body: Compare },
    { id: 'people', name: 'People', Body: People },
    { id: 'runs', name: 'Replays', Body: Runs },
  ];
  const session = untrack(() => new BalanceSession(spec, own, () => content));
  const tabs = [
    ...new Map([...TABS, ...(untrack(() => own.tabs) ?? [])].map((one) => [one.id, one])).values(),
  ].filter(({ id }) => id !== 'skill' || session.fields.some(({ key }) => key === 'bot'));
  const tally = $derived(session.main.isStale ? null : session.main.tally());
  const stalls = $derived(tally ? describeStalls(tally) : []);
  const tab = $derived(tabs.find(({ id }) => id === session.asked.tab) ?? tabs[0]!);
  const failures = $derived([...new Set(session.works.flatMap(({ failure }) => failure ?? []))]);

  $effect(() => onCommand('export', () => exportResults(session, 'csv')));
</script>

<Screen title="Balance" back={wayBack()}>
  {#snippet actions()}
    <Segmented
      label="Game"
      options={GAMES}
      value={session.game}
      onchange={(game) => navigate({ screen: 'balance', game })}
    />
    {#each ['csv', 'json'] as const as format (format)}
      <Button size="sm" onclick={() => exportResults(session, format)}>
        <Download />Export {format.toUpperCase()}
      </Button>
    {/each}
  {/snippet}
  <div class="layout">
    <StudyForm {session} />
    <div class="results">
      <Headline {session} />
      <Panel aria-label="Details" padding="0">
        <div class="details">
          <Tabs
            label="Views"
            {tabs}
            selected={tab.id}
            onselect={({ id }) => session.ask({ tab: id })}
          >
            {#snippet children({ name })}{name}{/snippet}
          </Tabs>
          <AppliedBar {session} />
          {#if failures.length > 0}
            <div class="failures" role="alert"><Problems reasons={failures} /></div>
          {/if}
          {#if stalls.length > 0}
            <div class="failures" role="note" aria-label="Stalls">
              <Problems reasons={stalls} gentle />
            </div>
          {/if}
          <div class="body" role="tabpanel" aria-label={tab.name} {@attach scrollable}>
            {#if session.refusal}
              <EmptyState
                icon="broken-pottery"
                title="This {session.noun} cannot begin"
                text={session.refusal}
              >
                <Button variant="primary" onclick={() => session.reset()}>
                  Use its own values and players
                </Button>
              </EmptyState>
            {:else}
              <tab.Body {session} />
            {/if}
          </div>
        </div>
      </Panel>
    </div>
  </div>
</Screen>

<style>
  .layout,
  .results {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(17rem, 24%) minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
  }

  .results {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .details {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-lg);
  }

  .failures {
    padding: var(--space-3) var(--space-4) 0;
    user-select: text;
  }

  .body {
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
    overflow: hidden auto;
  }
</style>
