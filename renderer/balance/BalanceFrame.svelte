<script lang="ts" generics="OwnBench extends Bench">
  import Download from '@lucide/svelte/icons/download';
  import type { Component, Snippet } from 'svelte';
  import { findInquiry } from '../../shared/simulation';
  import { FRONTS } from '../games/fronts';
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
  } from '../ui';
  import Problems from '../ui/Problems.svelte';
  import type { Bench } from './bench.svelte';
  import { exportResults } from './exporting';

  interface Props {
    bench: OwnBench;
    tabs: { id: string; name: string; Body: Component<{ bench: OwnBench }> }[];
    form: Snippet;
    headline: Snippet;
  }

  let { bench, tabs, form, headline }: Props = $props();
  const GAMES = FRONTS.filter(({ game }) => game === 'battle' || findInquiry(game)).map(
    ({ game, name }) => ({ value: game, label: name }),
  );
  const tab = $derived(tabs.find(({ id }) => id === bench.asked.tab) ?? tabs[0]!);
  const failures = $derived([...new Set(bench.lives.flatMap(({ failure }) => failure ?? []))]);

  $effect(() => onCommand('export', () => exportResults(bench, 'csv')));
</script>

<Screen title="Balance">
  {#snippet actions()}
    <Segmented
      label="Game"
      options={GAMES}
      value={bench.game}
      onchange={(game) => navigate({ screen: 'balance', game })}
    />
    {#each ['csv', 'json'] as const as format (format)}
      <Button size="sm" onclick={() => exportResults(bench, format)}>
        <Download />Export {format.toUpperCase()}
      </Button>
    {/each}
  {/snippet}
  <div class="layout">
    {@render form()}
    <div class="results">
      {@render headline()}
      <Panel aria-label="Details" padding="0">
        <div class="details">
          <Tabs
            label="Views"
            {tabs}
            selected={tab.id}
            onselect={({ id }) => bench.ask({ tab: id })}
          >
            {#snippet children({ name })}{name}{/snippet}
          </Tabs>
          {#if failures.length > 0}
            <div class="failures" role="alert"><Problems reasons={failures} /></div>
          {/if}
          <div class="body" role="tabpanel" aria-label={tab.name} {@attach scrollable}>
            {#if bench.refusal}
              <EmptyState
                icon="broken-pottery"
                title="This {bench.noun} cannot begin"
                text={bench.refusal}
              >
                <Button variant="primary" onclick={() => bench.reset()}>
                  Use its own values and players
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
