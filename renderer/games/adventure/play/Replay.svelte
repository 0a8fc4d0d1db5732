<script lang="ts">
  import { untrack } from 'svelte';
  import type { AdventureTypes } from '#shared/games/adventure';
  import type { MatchSession } from '#renderer/match';
  import { ReplayControls } from '#renderer/ui';
  import Passage from '../stage/Passage.svelte';
  import { Playback } from '../stage/playback.svelte';
  import Stage from '../stage/Stage.svelte';
  import TitleBar from '../stage/TitleBar.svelte';
  import { entriesOf, pageOf } from '../stage/transcript';

  /** A stored adventure, watched step by step from its events alone. */
  let { session }: { session: MatchSession<AdventureTypes> } = $props();
  const { history, summary } = untrack(() => session);
  const playback = new Playback(history[0] ?? []);
  let position = $state(0);

  const SHORTEST_PAUSE_MS = 500;
  const READING_MS_A_LETTER = 35;

  const fighting = $derived(playback.stage.monsters.length > 0);
  const before = $derived(history.slice(0, position).flat().length);
  const page = $derived(
    fighting
      ? { entries: entriesOf(playback.shown, before), fresh: before }
      : pageOf(playback.shown),
  );
  const letters = $derived(
    (history[position] ?? []).reduce(
      (sum, event) => sum + (event.type === 'told' ? event.text.length : 0),
      0,
    ),
  );

  $effect(() => () => playback.skip());

  function move(to: number, isStep: boolean): void {
    playback.jump(history.slice(0, isStep ? to : to + 1).flat());
    if (isStep) playback.play(history[to] ?? []);
    position = to;
  }
</script>

<div class="replay" data-theme="dark">
  <Stage {playback}>
    {#snippet bar()}<TitleBar title={summary.name} />{/snippet}
    <Passage {page} />
  </Stage>
  <ReplayControls
    {position}
    last={history.length - 1}
    unit="Step"
    busy={playback.busy}
    pause={SHORTEST_PAUSE_MS + letters * READING_MS_A_LETTER}
    onmove={move}
  />
</div>

<style>
  .replay {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    height: 100%;
    padding: 0 var(--space-2) var(--space-2);
    background: #000;
    color: var(--text);
  }
</style>
