<script lang="ts">
  import { FACE_DOWN, viewEvent, viewState } from '#shared/games/kingdoms';
  import type { KingdomsTypes } from '#shared/games/kingdoms';
  import type { MatchSession } from '#renderer/match';
  import { Button, matchRoute, navigate, ReplayControls } from '#renderer/ui';
  import Fan from '../cards/Fan.svelte';
  import Stack from '../cards/Stack.svelte';
  import FinalScore from '../reveal/FinalScore.svelte';
  import Reveal from '../reveal/Reveal.svelte';
  import Log from '../play/Log.svelte';
  import TableCentre from '../play/TableCentre.svelte';
  import { rulesOf } from '../play/device.svelte';
  import Mat from '../cards/Mat.svelte';
  import Hand from '../cards/Hand.svelte';
  import PlayerPanel from '../play/PlayerPanel.svelte';
  import Frame from '../play/Frame.svelte';
  import SidebarLayout from '../play/SidebarLayout.svelte';
  import Supply from '../play/Supply.svelte';
  import TitleBar from '../play/TitleBar.svelte';
  import TurnTrack from '../play/TurnTrack.svelte';
  import { setHelpVariant } from '../help/variant.svelte';
  import { framesOf, seatsFaceUp } from './frames';

  let { session }: { session: MatchSession<KingdomsTypes> } = $props();
  // svelte-ignore state_referenced_locally
  const rules = rulesOf(session);
  const frames = $derived(framesOf(rules, session.events));
  /** The replay of an unfinished pass-and-play game must not reveal hands. */
  const open = $derived(session.outcome || session.shown.length === 1 ? seatsFaceUp(session) : []);

  let wanted = $state(0);
  let isStep = $state(false);
  let isPlaying = $state(false);
  const position = $derived(Math.min(wanted, frames.length - 1));
  const { view: moment, battle, events } = $derived(frames[position]!);
  const view = $derived(moment.phase === 'over' ? session.view : viewState(moment, open));

  setHelpVariant(() => rules.variant);

  function move(to: number, animated = false): void {
    [wanted, isStep, isPlaying] = [to, animated, false];
  }
</script>

<Frame>
  <TitleBar {session} isReplay>
    <TurnTrack
      {rules}
      {view}
      battles={view.battles.filter(({ turn }) => turn !== battle?.turn)}
      showing={battle}
      onwatch={({ turn }) => move(frames.findIndex((frame) => frame.battle?.turn === turn))}
    />
  </TitleBar>
  <main>
    {#if battle}
      {#key position}<Reveal {rules} {view} {battle} isStill={!isStep} bind:isPlaying />{/key}
    {:else if view.phase === 'over'}
      <FinalScore {rules} {view} />
    {:else}
      <SidebarLayout>
        <Mat rows="1fr auto">
          <TableCentre {rules} {view}><Supply {rules} {view} /></TableCentre>
          <div class="hands vstack gap-3">
            {#each view.players as player (player.seat)}
              {const label = $derived(`${player.name}’s hand`)}
              <div>
                {#if open.includes(player.seat)}
                  <Hand {rules} hand={player.hand} {label} />
                {:else}
                  <Fan {label} items={[FACE_DOWN]} keyOf={String}>
                    {#snippet children(id)}
                      <Stack {rules} {id} count={player.hand.length} label="Face down" />
                    {/snippet}
                  </Fan>
                {/if}
                <PlayerPanel {rules} {view} {player} status="" />
              </div>
            {/each}
          </div>
        </Mat>
        {#snippet side()}
          <Log
            {rules}
            {view}
            events={session.events.slice(0, events).map((event) => viewEvent(event, open))}
          />
        {/snippet}
      </SidebarLayout>
    {/if}
  </main>
  <ReplayControls
    {position}
    last={frames.length - 1}
    unit="Step"
    busy={isPlaying}
    pause={1500}
    onmove={move}
  >
    <Button onclick={() => navigate(matchRoute(session.summary))}>Back to the game</Button>
  </ReplayControls>
</Frame>

<style>
  .hands {
    --card: 5rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
  }
  .hands div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
</style>
