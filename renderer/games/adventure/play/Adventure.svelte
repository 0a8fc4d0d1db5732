<script lang="ts">
  import { untrack } from 'svelte';
  import type { AdventureTypes } from '#shared/games/adventure';
  import { ShareTable, type MatchSession } from '#renderer/match';
  import { hotkeyOf, navigate } from '#renderer/ui';
  import { replayRoute, skipOnInput } from '#renderer/ui';
  import UndoButton from '#renderer/match/UndoButton.svelte';
  import { startRematch } from '#renderer/match/starting';
  import Passage from '../stage/Passage.svelte';
  import { Playback } from '../stage/playback.svelte';
  import Stage from '../stage/Stage.svelte';
  import TitleBar from '../stage/TitleBar.svelte';
  import { pageOf } from '../stage/transcript';
  import FoeList from './FoeList.svelte';
  import HeroSheet from './HeroSheet.svelte';
  import Menu from './Menu.svelte';
  import { MenuModel, type MenuItem } from './menu-model.svelte';
  import Pack from './Pack.svelte';
  import SaveAs from './SaveAs.svelte';
  import Stats from './Stats.svelte';
  import Turn from './Turn.svelte';
  import VictoryDialog from './VictoryDialog.svelte';

  let props: { session: MatchSession<AdventureTypes> } = $props();
  const session = untrack(() => props.session);
  const playback = new Playback(session.events);
  const menu = new MenuModel(session);

  let pointed = $state.raw<MenuItem | null>(null);
  let sheet = $state<string | null>(null);
  /** The journal entry whose victory dialog was closed on a device that cannot continue. */
  let dismissed = $state(-1);

  /** The view lags until the animation ends, so that results are not shown early. */
  let view = $state.raw(session.view);

  const { stage, busy } = $derived(playback);
  const buttons = $derived(view.ending ? endingItems() : menu.list);
  const considered = $derived(buttons.find(({ key }) => key === pointed?.key));
  const featured = $derived(considered?.hero);
  const inFocus = $derived(
    view.heroes.find(({ id }) => id === (stage.active ?? featured)) ?? view.heroes[0],
  );
  const decider = $derived(view.heroes.find(({ id }) => id === session.prompts[0]?.seat)?.name);
  const threatened = $derived(
    view.monsters.flatMap(({ intent }) => {
      if (!intent) return [];
      return intent.target ?? view.heroes.filter(({ hp }) => hp > 0).map(({ id }) => id);
    }),
  );

  $effect.pre(() => {
    if (!busy) view = session.view;
  });
  $effect(() => session.onStep((events) => playback.play(events)));
  $effect(() => session.onJump(() => playback.jump(session.events)));
  $effect(() => skipOnInput(playback));
  $effect(() => () => playback.skip());

  function endingItems(): MenuItem[] {
    const home = (): void => navigate({ screen: 'home' });
    const watch = (): void => navigate(replayRoute(session.summary));
    const playAgain = (): void => void startRematch('begin again', session, view.title);
    const close = { key: 'close', icon: 'exit-door', label: 'Close the adventure', take: home };
    if (session.isGuest) return [close];
    return [
      close,
      { key: 'again', icon: 'galleon', label: 'Set sail again', take: playAgain },
      { key: 'watch', icon: 'open-book', label: 'Watch the replay', take: watch },
    ];
  }

  function leaveVictory(): void {
    if (view.seat === null) dismissed = session.length;
    else menu.send(view.options[0]?.input);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') menu.cancel();
    if (hotkeyOf(event) === 'H') sheet = inFocus?.id ?? null;
  }
</script>

<svelte:window {onkeydown} />

<Stage
  {playback}
  {featured}
  {threatened}
  aimable={menu.aiming?.targets.map(({ id }) => id)}
  onpick={(id) => menu.aimAt(id) || (sheet = id)}
>
  {#snippet bar()}
    <TitleBar title={view.title}>
      {#if session.header.freeUndo}
        <UndoButton {session} />
      {/if}
      {#if !session.isGuest}<SaveAs {session} />{/if}
      <ShareTable matchId={session.id} compact />
    </TitleBar>
  {/snippet}
  {#snippet stats()}
    {#if inFocus}
      {const hp = $derived(stage.heroes.find(({ id }) => id === inFocus.id)?.hp ?? 0)}
      <Stats {view} hero={inFocus} {hp} onclick={() => (sheet = inFocus.id)} />
    {/if}
  {/snippet}
  {#snippet pack()}<Pack items={view.items} />{/snippet}

  {#if stage.monsters.length > 0}
    {const round = $derived(playback.shown.findLast((event) => event.type === 'round')?.round)}
    <FoeList round={round ?? null} monsters={stage.monsters} known={view.monsters} />
  {:else}
    <Passage page={pageOf(playback.shown)} />
  {/if}

  {#if busy}
    <p class="aside">Click or press a key to skip ahead.</p>
  {:else if view.seat === null && !view.ending}
    <p class="aside" role="status">Waiting for whoever plays {decider}.</p>
  {:else if !view.victory}
    {#if view.ending}
      <p class="aside">
        You saw {view.progress.seen} of the story’s {view.progress.of} events, and reached level
        {view.level}.
      </p>
    {:else if view.phase === 'fight' && inFocus}
      <Turn hero={inFocus} aiming={menu.aiming} about={considered?.description} />
    {:else if menu.aiming}
      <h3>{menu.aiming.label}: on whom?</h3>
    {/if}
    <Menu label="Choices" items={buttons} onpoint={(item) => (pointed = item)} />
  {/if}

  {#if view.victory && !busy && dismissed !== session.length}
    <VictoryDialog {view} victory={view.victory} onclose={leaveVictory} />
  {/if}
  {#if sheet !== null}<HeroSheet {view} id={sheet} onclose={() => (sheet = null)} />{/if}
</Stage>

<style>
  h3 {
    font-size: 1.15em;
  }

  .aside {
    color: var(--text-muted);
    font-size: 0.92em;
    text-align: center;
  }
</style>
