<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack } from 'svelte';
  import type { MatchSummary } from '#shared/protocol';
  import { findUi, GAME_UIS, TITLE_GAME } from '#renderer/games/catalog';
  import {
    Button,
    EmptyState,
    NothingFound,
    navigate,
    Panel,
    runCommand,
    Screen,
    Segmented,
  } from '#renderer/ui';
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
  /** Resets whenever the filter or the search changes. */
  let shown = $derived((void [game, words], PAGE));
  const list = new MatchList(() => ({}));
  const ui = $derived(GAME_UIS.find((one) => one.game === game));

  const starters = $derived(
    (ui ?? TITLE_GAME)?.homeEntries?.filter(({ startsMatch }) => startsMatch) ?? [],
  );
  /** Child matches are listed under their parent. */
  const byParent = $derived(Map.groupBy(list.matches ?? [], ({ parent }) => parent));
  const found = $derived((byParent.get(undefined) ?? []).filter(isWanted));

  function isWanted(match: MatchSummary): boolean {
    const owner = findUi(match.game)?.game;
    if (!owner || (game && game !== owner)) return false;
    return [match, ...(byParent.get(match.id) ?? [])].some(({ name, standing }) =>
      `${name} ${standing}`.toLocaleLowerCase().includes(words),
    );
  }

  function groupOf({ kept, outcome }: MatchSummary): string {
    if (kept) return 'Named saves';
    return outcome ? 'Finished' : 'Under way';
  }

  const groups = $derived(Map.groupBy(found.slice(0, shown), groupOf));
</script>

{#snippet row(match: MatchSummary)}
  <SavedGame {match} parts={byParent.get(match.id)} {row} />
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
      <div class="groups vstack-fit gap-4">
        {#each ['Under way', 'Named saves', 'Finished'].filter( (one) => groups.has(one) ) as title (title)}
          <Panel {title} padding="var(--space-4)">
            <ul>
              {#each groups.get(title) ?? [] as match (match.id)}{@render row(match)}{/each}
            </ul>
          </Panel>
        {/each}
        {#if found.length > shown}
          <Button onclick={() => (shown += PAGE)}>Show older ones ({found.length - shown})</Button>
        {/if}
      </div>
    {:else if words}
      <NothingFound text="No saved game has those words." onclear={() => (search = '')} />
    {:else if list.matches}
      <EmptyState
        icon={ui?.icon ?? 'scroll-unfurled'}
        title="No {ui?.noun ?? 'game'}s yet"
        text="Each is saved here as you play it. Begin one, or drop an exported one on this window."
      >
        {#each starters as { name, open }, index (name)}
          <Button variant={index === 0 ? 'primary' : 'secondary'} onclick={open}>{name}</Button>
        {:else}
          <Button variant="primary" onclick={() => navigate({ screen: 'start', game })}>
            New {ui?.noun}
          </Button>
        {/each}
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

  .groups {
    grid-auto-rows: max-content;
    padding: var(--space-2) var(--space-4) var(--space-5);
    overflow: auto;
  }
</style>
