<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import {
    allExhausted,
    IN_PLAY,
    inTableOrder,
    type CompanionTypes,
  } from '#shared/games/companion';
  import type { MatchSession } from '#renderer/match';
  import { hotkeyOf, Icon, scrollable } from '#renderer/ui';
  import { onUndo } from '#renderer/match/undo';
  import '../companion.css';
  import { Device, setDevice } from './device.svelte';
  import Retaliation from './round/Retaliation.svelte';
  import Notices from './script/Notices.svelte';
  import { announce } from './announce';
  import Elements from './Elements.svelte';
  import FigureRow from './figures/FigureRow.svelte';
  import Log from './Log.svelte';
  import Dialogs from './Dialogs.svelte';
  import { stageOf } from './stages';
  import Tools from './Tools.svelte';
  import TopBar from './TopBar.svelte';

  const PANES = [
    { id: 'play', name: 'Play', icon: 'broadsword' },
    { id: 'figures', name: 'Figures', icon: 'meeple' },
    { id: 'more', name: 'More', icon: 'scroll-unfurled' },
  ] as const;

  let { session }: { session: MatchSession<CompanionTypes> } = $props();
  const device = setDevice(new Device(untrack(() => session)));
  const narrow = new MediaQuery('width < 52rem');
  const stage = $derived(device.view.stage);
  const Stage = $derived(stageOf(device.view));
  const inPlay = $derived(IN_PLAY.includes(stage));
  const isPersonal = $derived(device.isPersonal);
  /** A phone shows one pane at a time, and each new stage brings it back to the first. */
  let pane = $derived<(typeof PANES)[number]['id']>(stage && 'play');

  $effect(() => {
    const seats = isPersonal ? null : [];
    untrack(() => void session.show(seats));
  });
  $effect(() => onUndo(() => device.undo()));
  $effect(() => session.onStep((events) => announce(device, events)));

  function onkeydown(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('[type=text], select')) return;
    const { turn } = device.view;
    const step = turn?.steps?.findIndex(({ status }) => status === 'open') ?? -1;
    const acting = stage === 'turns' && !allExhausted(device.view) ? turn?.figure : undefined;
    switch (hotkeyOf(event)) {
      case 'U':
        return device.undo();
      case 'M':
        if (IN_PLAY.includes(stage)) device.dialog = { kind: 'map' };
        return;
      case 'N':
        if (acting && step >= 0) void device.send({ type: 'step', figure: acting, step });
        return;
      case 'E':
        if (acting) void device.send({ type: 'end-turn', figure: acting });
    }
  }
</script>

<svelte:window {onkeydown} />

{#snippet figures()}
  <ul class="vstack" aria-label="Figures">
    {#each inTableOrder(device.view) as figure (figure.id)}
      <li><FigureRow {figure} /></li>
    {:else}
      <li class="muted">Figures appear here once a scenario has begun.</li>
    {/each}
  </ul>
{/snippet}

<div class={['companion', 'table', { narrow: narrow.current }]}>
  <TopBar compact={narrow.current} />
  {#if narrow.current && inPlay}<Elements />{/if}
  <div class="panes">
    <div class="middle">
      <Retaliation />
      <Notices />
      {#key stage}
        <main
          class={['stack', stage]}
          hidden={narrow.current && pane !== 'play'}
          {@attach scrollable}
        >
          <Stage />
        </main>
      {/key}
      {#if narrow.current && pane === 'figures'}
        <aside class="stack" {@attach scrollable}>{@render figures()}</aside>
      {:else if narrow.current && pane === 'more'}
        <aside class="stack"><Tools listed /><Log /></aside>
      {/if}
    </div>
    {#if !narrow.current && inPlay}
      <aside class="side" aria-label="The table">
        <Elements />
        <div class="figures" {@attach scrollable}>{@render figures()}</div>
        <Log />
      </aside>
    {/if}
  </div>
  {#if narrow.current}
    <nav aria-label="Panes">
      {#each PANES as { id, name, icon } (id)}
        <button aria-current={pane === id} onclick={() => (pane = id)}>
          <Icon name={icon} />{name}
        </button>
      {/each}
    </nav>
  {/if}
  <Dialogs />
</div>

<style>
  /* Notices keep clear of Undo, which is wanted just when one appears. */
  :global(:root:has(.companion.table)) {
    --toast-inset: auto 0 var(--space-3);
  }

  :global(:root:has(.companion.narrow)) {
    --toast-inset: var(--space-1) 6rem auto var(--space-1);
  }

  .table,
  .middle,
  .side {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .table {
    max-width: 124rem;
    height: 100%;
    margin: 0 auto;
  }

  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .middle {
    flex: 1;
  }

  main,
  .middle aside {
    position: relative;
    flex: 1;
    grid-auto-rows: max-content;
    padding: var(--space-2) max(var(--space-3), 50% - var(--measure, 80rem) / 2) var(--space-3);
    overflow-y: auto;
    container-type: inline-size;
    scroll-padding-block: 1rem 6rem;
  }

  main.closed,
  main.events,
  main.party {
    --measure: 62rem;
  }

  main.goals {
    --measure: 42rem;
  }

  .table main[hidden] {
    display: none;
  }

  .side {
    flex: none;
    gap: var(--space-2);
    width: 22rem;
    padding: var(--space-2) var(--space-3) var(--space-3) 0;
    --log-height: 7rem;
  }

  .figures {
    position: relative;
    flex: 1;
    min-height: 0;
    margin: -0.2rem;
    padding: 0.2rem;
    overflow-y: auto;
  }

  ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  nav {
    display: flex;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  nav button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 3rem;
    color: var(--text-muted);
    font-weight: 600;
    outline-offset: -3px;
  }

  nav [aria-current='true'] {
    box-shadow: inset 0 3px 0 var(--accent);
    color: var(--accent);
  }
</style>
