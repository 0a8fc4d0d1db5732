<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack } from 'svelte';
  import type { MatchSummary } from '#shared/protocol';
  import { GAME_UIS, frontOfSave } from '#renderer/games/catalog';
  import { Button, EmptyState, navigate, Panel, runCommand, Screen, Segmented } from '#renderer/ui';
  import { MatchList } from '#renderer/match/match-list.svelte';
  import SavedGame from '#renderer/match/SavedGame.svelte';

  let { game: first }: { game?: string } = $props();
  const PAGE = 40;
  const FILTERS = [
    { value: '', label: 'All' },
    ...GAME_UIS.map(({ game, name }) => ({ value: game, label: name })),
  ];

  let game = $state(untrack(() => GAME_UIS.find((one) => one.game === first)?.game ?? ''));
  let search = $state('');
  const words = $derived(search.trim().toLocaleLowerCase());
  /** Begins again with each other list. */
  let shown = $derived((void [game, words], PAGE));
  const list = new MatchList(() => ({}));
  const front = $derived(GAME_UIS.find((one) => one.game === game));

  /** A campaign's battles are listed under it, and the rest under no parent. */
  const byParent = $derived(Map.groupBy(list.matches ?? [], ({ parent }) => parent));
  const found = $derived((byParent.get(undefined) ?? []).filter(isWanted));

  function isWanted(match: MatchSummary): boolean {
    const filed = frontOfSave(match.game)?.game;
    if (!filed || (game && game !== filed)) return false;
    return [match, ...(byParent.get(match.id) ?? [])].some(({ name, standing }) =>
      `${name} ${standing}`.toLocaleLowerCase().includes(words),
    );
  }

  function shelfOf({ kept, outcome }: MatchSummary): string {
    if (kept) return 'Named saves';
    return outcome ? 'Finished' : 'Under way';
  }

  const shelves = $derived(Map.groupBy(found.slice(0, shown), shelfOf));
</script>

{#snippet row(match: MatchSummary)}
  <SavedGame {match} battles={byParent.get(match.id)} {row} />
{/snippet}

<Screen title="Saved games">
  {#snippet actions()}
    <Button onclick={() => runCommand('import')}><FolderOpen />Import</Button>
  {/snippet}
  <div class="saves">
    <div class="filters">
      <Segmented label="Game" options={FILTERS} value={game} onchange={(id) => (game = id)} />
      <input type="search" aria-label="Search" placeholder="Search" bind:value={search} />
    </div>
    {#if found.length > 0}
      <div class="shelves">
        {#each ['Under way', 'Named saves', 'Finished'].filter( (one) => shelves.has(one) ) as title (title)}
          <Panel {title} padding="var(--space-4)">
            <ul>
              {#each shelves.get(title) ?? [] as match (match.id)}{@render row(match)}{/each}
            </ul>
          </Panel>
        {/each}
        {#if found.length > shown}
          <Button onclick={() => (shown += PAGE)}>Show older ones ({found.length - shown})</Button>
        {/if}
      </div>
    {:else if words}
      <EmptyState
        icon="magnifying-glass"
        title="Nothing found"
        text="No saved game has those words."
      >
        <Button onclick={() => (search = '')}>Clear the search</Button>
      </EmptyState>
    {:else if list.matches}
      <EmptyState
        icon={front?.icon ?? 'scroll-unfurled'}
        title="No {front?.noun ?? 'game'}s yet"
        text="Each is saved here as you play it. Begin one, or drop an exported one on this window."
      >
        {#if front?.start}
          <Button variant="primary" onclick={() => navigate({ screen: 'start', game })}>
            New {front.noun}
          </Button>
        {:else}
          <Button variant="primary" onclick={() => runCommand('quick-battle')}>Quick battle</Button>
          <Button onclick={() => navigate({ screen: 'setup' })}>New battle</Button>
        {/if}
      </EmptyState>
    {/if}
  </div>
</Screen>

<style>
  .saves {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 68rem);
    justify-content: center;
    gap: var(--space-2);
    height: 100%;
  }

  .filters {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-4) 0;
  }

  .shelves {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4) var(--space-5);
    overflow: auto;
  }
</style>
