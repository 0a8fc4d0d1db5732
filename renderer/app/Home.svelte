<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Info from '@lucide/svelte/icons/info';
  import Printer from '@lucide/svelte/icons/printer';
  import Settings from '@lucide/svelte/icons/settings';

  import type { MatchSummary } from '#shared/protocol';
  import { GAME_UIS, TITLE_GAME, type HomeEntry } from '#renderer/games/catalog';
  import {
    Button,
    Icon,
    matchRoute,
    navigate,
    openAbout,
    openRules,
    openSettings,
    runCommand,
    type Route,
  } from '#renderer/ui';

  import GameCard from './GameCard.svelte';
  import { MatchList } from '#renderer/match/match-list.svelte';

  function entry(name: string, icon: string, note: string, route: Route): HomeEntry {
    return { name, icon, note, open: () => navigate(route) };
  }

  const ENTRIES = [
    ...GAME_UIS.flatMap(({ homeEntries = [] }) => homeEntries),
    entry('Workshop', 'anvil', 'Monsters, maps, gear', { screen: 'workshop' }),
    entry('Saved games', 'scroll-unfurled', 'Resume or watch again', { screen: 'saves' }),
    entry('Balance', 'scales', 'Is the game fair?', { screen: 'balance' }),
    entry('Shared tables', 'round-table', 'Play across the room', { screen: 'tables' }),
  ];
  const OTHERS = GAME_UIS.filter((ui) => ui !== TITLE_GAME);
  const { Cover, Ornament } = TITLE_GAME?.titleArt ?? {};
  const RECENT = 50;
  const recent = new MatchList(() => ({ limit: RECENT }));
  const open = $derived((recent.matches ?? []).filter(({ outcome, kept }) => !outcome && !kept));
  // If the latest match has an unfinished child match, play continues in the child.
  const unfinished = $derived(
    open.find(({ parent }) => parent && parent === open[0]?.id) ?? open[0],
  );

  const prominent = $derived([
    ...(unfinished
      ? [entry('Continue', 'sands-of-time', describe(unfinished), matchRoute(unfinished))]
      : []),
    ...ENTRIES.filter(({ prominent }) => prominent),
  ]);

  function describe({ game, standing }: MatchSummary): string {
    const other = OTHERS.find((ui) => ui.game === game);
    return other ? `${other.name}: ${standing}` : standing;
  }
</script>

<!-- Waits for the saves, so that Continue does not push an entry from under the pointer. -->
{#if recent.matches}<main>
    <div class="menu vstack gap-3">
      <header>
        <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Beadwheel</h1>
        <div class="string hstack" aria-hidden="true">
          <Ornament />
        </div>
        <p>{TITLE_GAME?.tagline}</p>
      </header>

      <nav aria-label="Main menu">
        {#each prominent as { name, icon, note, open }, index (name)}
          <button class={['plaque', { first: index === 0 }]} onclick={open}>
            <Icon name={icon} size="2.3rem" />
            <span class="words">
              <b>{name}</b> <small class="standing clamp text-sm muted" title={note}>{note}</small>
            </span>
            <ChevronRight />
          </button>
        {/each}
        {#each ENTRIES.filter(({ prominent }) => !prominent) as { name, icon, note, open } (name)}
          <button class="entry" onclick={open}>
            <Icon name={icon} size="1.9rem" />
            <span class="words">
              <b>{name}</b> <small class="truncate text-sm muted">{note}</small>
            </span>
          </button>
        {/each}
      </nav>

      <footer>
        <Button variant="ghost" size="sm" onclick={() => openRules()}><BookOpen />Rules</Button>
        <Button variant="ghost" size="sm" onclick={() => runCommand('print')}>
          <Printer />Print and play
        </Button>
        <Button variant="ghost" size="sm" onclick={openSettings}><Settings />Settings</Button>
        <Button variant="ghost" size="sm" onclick={openAbout}><Info />About</Button>
      </footer>
    </div>
    <div class="games">
      <Cover />
      <nav aria-label="More games">
        <h2 class="eyebrow hstack gap-3">More games</h2>
        <ul>
          {#each OTHERS as ui (ui.game)}
            <GameCard {ui} unfinished={open.find(({ game }) => game === ui.game)} />
          {/each}
        </ul>
      </nav>
    </div>
  </main>{/if}

<style>
  main {
    display: grid;
    grid-template: 100% / 31rem minmax(0, 62rem);
    align-items: center;
    justify-content: center;
    gap: 3vw;
    height: 100%;
    padding: 0 3vw;
  }

  .menu {
    max-height: 100%;
    margin: 0 calc(-1 * var(--space-4));
    padding: var(--space-4);
    overflow: hidden auto;
  }

  .games {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    max-height: 58rem;
    padding: var(--space-3) 0 var(--space-5);
  }

  h2 {
    margin-bottom: var(--space-2);
  }

  h2::after {
    content: '';
    flex: 1;
    height: 1px;
    background: linear-gradient(90deg, var(--brass-dark), transparent);
  }

  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
  }

  header {
    margin-bottom: var(--space-2);
    text-align: center;
  }

  h1 {
    background: linear-gradient(
      light-dark(#7d4f0c, #fff0c4) 20%,
      light-dark(#55330a, #d9ab55) 62%,
      light-dark(#2f1c06, #9c7029) 90%
    );
    background-clip: text;
    color: transparent;
    font-size: 4.6rem;
    line-height: 1.1;
    white-space: nowrap;
    filter: drop-shadow(0 0.12rem 0 light-dark(#fff8e4, #000000b0));
  }

  .string {
    gap: 0.45rem;
    margin: var(--space-1) 0 var(--space-3);
  }

  .string::before,
  .string::after {
    content: '';
    flex: 1;
    height: 1px;
    background: linear-gradient(90deg, transparent, var(--accent));
  }

  .string::after {
    rotate: 180deg;
  }

  header p {
    color: var(--text-muted);
    font: 600 1.02rem var(--font-display);
    letter-spacing: 0.04em;
  }

  .menu nav {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .menu nav button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: linear-gradient(var(--surface-raised), var(--surface));
    box-shadow:
      inset 0 1px 0 var(--highlight),
      var(--shadow-md);
    color: var(--accent);
    transition:
      translate var(--quick),
      border-color var(--quick);
  }

  .menu nav button:hover {
    border-color: var(--accent);
    translate: 0 -0.12rem;
  }

  .menu nav .plaque {
    grid-column: 1 / -1;
    gap: var(--space-4);
    padding: 0.85rem 1.2rem;
    border-color: var(--brass-dark);
  }

  .menu nav .first {
    --text: var(--on-brass);
    --text-muted: #3d2a09;
    background: var(--brass-sheen);
    box-shadow:
      inset 0 1px 0 #fff6d9,
      0 0.2rem 0 #6b4b17,
      var(--shadow-md);
    color: var(--on-brass);
  }

  .words {
    display: grid;
    flex: 1;
  }

  b {
    color: var(--text);
    font: 700 1.08rem / 1.25 var(--font-display);
    letter-spacing: 0.03em;
  }

  .plaque b {
    font-size: 1.45rem;
  }

  .standing {
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
  }
</style>
