<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Codex } from '../../../../shared/games/battle';
  import type { RosterHero } from '../../../../shared/protocol';
  import { Button, EmptyState, onCommand, Panel, Screen, Tabs } from '../../../ui';
  import Problems from '../heroes/Problems.svelte';
  import { Bench } from './bench.svelte';
  import { exportResults } from './exporting';
  import Headline from './Headline.svelte';
  import { ask, question } from './question';
  import Subject from './Subject.svelte';
  import Builds from './tabs/Builds.svelte';
  import Checks from './tabs/Checks.svelte';
  import Compare from './tabs/Compare.svelte';
  import Overview from './tabs/Overview.svelte';
  import Runs from './tabs/Runs.svelte';
  import Sweep from './tabs/Sweep.svelte';
  import Tune from './tabs/Tune.svelte';

  let { codex, roster }: { codex: Codex; roster: RosterHero[] } = $props();
  const TABS = [
    { id: 'overview', name: 'Overview', Body: Overview },
    { id: 'builds', name: 'Builds', Body: Builds },
    { id: 'sweep', name: 'Sweep', Body: Sweep },
    { id: 'tune', name: 'Tune', Body: Tune },
    { id: 'compare', name: 'Compare', Body: Compare },
    { id: 'runs', name: 'Replays', Body: Runs },
    { id: 'checks', name: 'Checks', Body: Checks },
  ];

  const bench = new Bench(() => ({ codex, roster }));
  const tab = $derived(TABS.find(({ id }) => id === question.value.tab) ?? TABS[0]!);
  const failures = $derived([...new Set(bench.lives.flatMap(({ failure }) => failure ?? []))]);

  $effect(() => onCommand('export', () => exportResults(bench, 'csv')));
</script>

<Screen title="Balance">
  {#snippet actions()}
    {#each ['csv', 'json'] as const as format (format)}
      <Button size="sm" onclick={() => exportResults(bench, format)}>
        <Download />Export {format.toUpperCase()}
      </Button>
    {/each}
  {/snippet}
  <div class="layout">
    <Subject {bench} />
    <div class="results">
      <Headline {bench} />
      <Panel aria-label="Details" padding="0">
        <div class="details">
          <Tabs label="Views" tabs={TABS} selected={tab.id} onselect={({ id }) => ask({ tab: id })}>
            {#snippet children({ name })}{name}{/snippet}
          </Tabs>
          {#if failures.length > 0}
            <div class="failures" role="alert"><Problems reasons={failures} /></div>
          {/if}
          <div class="body" role="tabpanel" aria-label={tab.name}>
            {#if bench.refusal}
              <EmptyState
                icon="broken-pottery"
                title="This fight cannot begin"
                text={bench.refusal}
              >
                <Button variant="primary" onclick={() => ask({ changes: [], heroes: 'ready' })}>
                  Use its own numbers and heroes
                </Button>
              </EmptyState>
            {:else}
              <tab.Body {bench} />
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
