<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    bossOf,
    creatureAt,
    forecast,
    type BattleTypes,
    type ContentIndex,
  } from '#shared/games/battle';

  import type { Point } from '#shared/tabletop/grid';
  import type Board from '#renderer/board/Board.svelte';
  import type { Camera } from '#renderer/board/camera';
  import type { Gesture } from '#renderer/board/scene';
  import type { MatchSession } from '#renderer/match';
  import { Button, Segmented, settings } from '#renderer/ui';
  import QuestBar from '../panels/QuestBar.svelte';
  import type { InputController } from '../input/controller.svelte';
  import { annotateReach, arcMarks, annotateThreat, type Annotations } from '../input/annotations';
  import HeroPanel from '../panels/HeroPanel.svelte';
  import Log from '../panels/Log.svelte';
  import MonsterPanel from '../panels/MonsterPanel.svelte';
  import PreviewNote from '../panels/PreviewNote.svelte';
  import TurnOrder from '../panels/TurnOrder.svelte';
  import Wheel from '../panels/Wheel.svelte';
  import type { Playback } from '../playback/playback.svelte';
  import Battlefield from './Battlefield.svelte';
  import LegendDialog from './LegendDialog.svelte';
  import TitleBar from './TitleBar.svelte';

  /** The board and its panels, shared by live fights and replays. */
  interface Props {
    lookup: ContentIndex;
    playback: Playback;
    match: MatchSession<BattleTypes>;
    /** Absent in a replay. */
    controller?: InputController;
    board?: ReturnType<typeof Board>;
    /** The `data-part` to highlight for a hint. */
    spotlight?: string;

    oninventory?: () => void;
    previewBar?: Snippet;
    prompt?: Snippet<[Camera]>;
    /** A hint or a lesson, above the board. */
    aside?: Snippet;
    dock: Snippet;
  }

  let {
    lookup,
    playback,
    match,
    controller,
    board = $bindable(),
    spotlight,

    oninventory,
    previewBar,
    prompt,
    aside,
    dock,
  }: Props = $props();

  /** On narrow screens, one pane is shown at a time. */
  const PANES = [
    { value: 'board', label: 'Board' },
    { value: 'heroes', label: 'Heroes' },
    { value: 'monster', label: 'Monster' },
  ];
  let pane = $state('board');
  const due = $derived(controller?.session.seat);
  const armed = $derived(controller?.armed);
  // Switch to the board when the player's turn starts or an action needs a target.
  $effect.pre(() => {
    if (armed ?? due) pane = 'board';
  });
  let legendOpen = $state(false);
  let watched = $state.raw<Point | null>(null);
  let pickedMonster = $state<string | null>(null);
  let pointedMove = $state<string | null>(null);

  const view = $derived(playback.view);
  const hasQuest = $derived(view.quest !== undefined || view.goal.kind !== 'defeat_boss');
  const cursor = $derived(controller ? controller.cursor : watched);
  const pointed = $derived(cursor && !playback.busy ? creatureAt(view, cursor) : undefined);
  const monsters = $derived(view.creatures.filter((creature) => creature.kind === 'monster'));
  const monster = $derived.by(() => {
    const standing = monsters.filter(({ defeated }) => !defeated);
    return (
      standing.find(({ id }) => id === pointed?.id) ??
      standing.find(({ id }) => id === pickedMonster) ??
      bossOf(view)
    );
  });

  /** While a move is previewed, forecast the monster from the position after it. */
  const forecastView = $derived(
    controller?.plan?.movement && !controller.plan.after.ending ? controller.plan.after : view,
  );
  const threats = $derived(
    !monster.defeated && !view.ending ? forecast(lookup, forecastView, monster.id) : [],
  );

  const threat = $derived(
    playback.busy ? undefined : threats.find(({ move }) => move.id === pointedMove),
  );

  const annotations = $derived.by((): Annotations => {
    if (threat) return annotateThreat(lookup, forecastView, monster, threat);
    const arcs = pointed ? arcMarks(view, pointed) : [];
    if (pointed && pointed === monster && !controller?.plan && !controller?.armed)
      return { marks: [...annotateReach(threats).marks, ...arcs], labels: [] };
    const planned = controller?.plan?.annotations;
    return {
      marks: [...(controller?.reach ?? []), ...arcs, ...(planned?.marks ?? [])],
      labels: planned?.labels ?? [],
    };
  });

  function point(tile: Point | null): void {
    if (tile) pointedMove = null;
    if (controller) controller.point(tile);
    else watched = tile;
  }

  function choose(gesture: Gesture): void {
    point(gesture.tile);
    if (pointed?.kind === 'monster' && !controller?.plan) pickedMonster = pointed.id;
    controller?.choose(gesture);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key.toLowerCase() === 'l' && !event.ctrlKey && !event.metaKey) legendOpen = true;
  }
</script>

<svelte:window {onkeydown} />

<main
  class="table vstack gap-2"
  aria-busy={controller ? !controller.session.settled : playback.busy}
  data-events={playback.length}
  data-spotlight={spotlight}
  data-pane={pane}
  style:--tempo={settings.animationSpeed && 1 / settings.animationSpeed}
>
  <TitleBar
    {match}
    isLive={controller !== undefined}
    onlegend={() => (legendOpen = true)}
    onzoom={() => board?.zoom(1)}
    onfit={() => board?.fit()}
  >
    <TurnOrder {lookup} {view} landing={controller?.landing ?? null} />
  </TitleBar>
  <div class="column left">
    <Wheel {lookup} {view} landing={controller?.landing ?? null} />
    <HeroPanel {lookup} {view} {controller} {oninventory} pointed={pointed?.id} />
  </div>
  <div class="middle">
    <div class="notices">
      {#if hasQuest}<QuestBar {lookup} {view} />{/if}
      {@render aside?.()}
    </div>
    <Battlefield
      bind:board
      {lookup}
      {playback}
      {annotations}
      {cursor}
      {prompt}
      onpoint={point}
      onchoose={choose}
      oncancel={() => controller?.cancel()}
    />
    {@render previewBar?.()}
  </div>
  <div class="column right">
    <MonsterPanel
      {lookup}
      {view}
      {monster}
      {threats}
      after={controller?.plan?.after}
      callout={playback.callout}
      bind:pointedMove
      onpick={(id) => (pickedMonster = id)}
    />
    <Log {view} lines={playback.log} />
    {#if match.earlier > 0}
      <Button size="sm" onclick={() => match.showEarlier()}>Show the earlier log</Button>
    {/if}
    <PreviewNote {lookup} {view} {threat} plan={controller?.plan} />
  </div>
  <div class="panes">
    <Segmented label="Show" options={PANES} value={pane} onchange={(picked) => (pane = picked)} />
  </div>
  <div class="dock">{@render dock()}</div>
</main>

{#if legendOpen}<LegendDialog {lookup} {view} onclose={() => (legendOpen = false)} />{/if}

<style>
  .table {
    grid-template: 2.7rem minmax(0, 1fr) auto / clamp(16rem, 18.5vw, 19rem) minmax(0, 1fr) clamp(
        19.5rem,
        22vw,
        22rem
      );
    height: 100%;
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  .column {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }
  .middle {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    > :global(:nth-child(3)) {
      margin-block: var(--space-1) 0;
    }
    .notices > :global(*) {
      margin-block: 0 var(--space-1);
    }
  }
  .table :global {
    [data-tone='hit'] {
      color: var(--hit);
    }
    [data-tone='dodge'] {
      color: var(--dodge);
    }
    [data-tone='guard'] {
      color: var(--guard);
    }
    [data-tone='heal'] {
      color: var(--heal);
    }
    [data-tone='warning'] {
      color: var(--warning);
    }
    [data-tone='major'] {
      color: var(--accent);
      font-weight: 650;
    }
  }
  .dock {
    grid-column: 1 / -1;
    min-width: 0;
  }
  [data-spotlight='wheel'] :global([data-part='wheel']),
  [data-spotlight='bag'] :global([data-part='bag']),
  [data-spotlight='odds'] :global([data-part='odds']),
  [data-spotlight='hand'] :global([data-part='hand']) {
    border-radius: var(--radius-md);
    outline: 0.14rem solid var(--accent);
    outline-offset: 0.1rem;
    box-shadow: 0 0 1.1rem var(--brass);
  }
  .panes {
    display: none;
  }
  @media (width < 960px) {
    .table {
      grid-template: 'head' auto 'stage' minmax(0, 1fr) 'panes' auto 'dock' auto / minmax(0, 1fr);
      gap: var(--space-1);
      padding: 0 var(--space-1) var(--space-1);
    }
    .middle,
    .column {
      grid-area: stage;
    }
    .column {
      overflow: hidden auto;
      > :global(section) {
        flex-shrink: 0;
        min-height: min-content;
      }
      > :global(section:has([role='log'])) {
        flex: 1 0 12rem;
        min-height: 0;
      }
    }
    .panes {
      display: grid;
      grid-area: panes;
    }
    .dock {
      grid-area: dock;
    }
  }
  /* Hidden in place, so that the board keeps its size and its zoom. */
  @media (width < 600px), (width < 960px) and (height < 900px) {
    .table:not([data-pane='board']) .middle,
    .table:not([data-pane='heroes']) .left,
    .table:not([data-pane='monster']) .right {
      visibility: hidden;
    }
    [data-pane='board'] .right > :global([aria-label='What follows']) {
      inset: 0 0 auto;
      visibility: visible;
    }
  }
  /* An upright tablet has room for the panels under the board. */
  @media (600px <= width < 960px) and (height >= 900px) {
    .table {
      grid-template:
        'head head' auto 'stage stage' minmax(0, 1fr)
        'left right' 22rem 'dock dock' auto / minmax(0, 1fr) minmax(0, 1fr);
      padding-inline: var(--space-2);
    }
    .left {
      grid-area: left;
      > :global(:first-child) {
        order: 1;
      }
    }
    .right {
      grid-area: right;
    }
    .panes {
      display: none;
    }
  }
  /* A phone on its side: the board takes the whole height. */
  @media (width < 960px) and (height < 480px) {
    .table {
      grid-template:
        'stage head' auto 'stage panes' auto 'stage dock' minmax(0, 1fr) / minmax(0, 1fr)
        19rem;
      column-gap: var(--space-2);
      padding: var(--space-1);
    }
  }
</style>
