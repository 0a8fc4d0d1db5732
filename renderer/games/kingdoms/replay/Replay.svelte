<script lang="ts">
  import { FACE_DOWN, viewEvent, viewTable } from '#shared/games/kingdoms';
  import type { KingdomsTypes } from '#shared/games/kingdoms';
  import type { MatchSession } from '#renderer/match';
  import { Button, matchRoute, navigate, ReplayControls } from '#renderer/ui';
  import Fan from '../cards/Fan.svelte';
  import Stack from '../cards/Stack.svelte';
  import FinalScore from '../reveal/FinalScore.svelte';
  import Reveal from '../reveal/Reveal.svelte';
  import Chronicle from '../play/Chronicle.svelte';
  import Commons from '../play/Commons.svelte';
  import { rulesOf } from '../play/device.svelte';
  import Felt from '../play/Felt.svelte';
  import Hand from '../play/Hand.svelte';
  import Realm from '../play/Realm.svelte';
  import Room from '../play/Room.svelte';
  import Sideboard from '../play/Sideboard.svelte';
  import Supply from '../play/Supply.svelte';
  import TitleBar from '../play/TitleBar.svelte';
  import TurnTrack from '../play/TurnTrack.svelte';
  import { explainVariant } from '../variant-on-show.svelte';
  import { framesOf, seatsFaceUp } from './frames';

  let { session }: { session: MatchSession<KingdomsTypes> } = $props();
  // svelte-ignore state_referenced_locally
  const rules = rulesOf(session);
  const frames = $derived(framesOf(rules, session.events));
  /** While a game on one device is unfinished, its replay is no way round the cover. */
  const open = $derived(session.outcome || session.shown.length === 1 ? seatsFaceUp(session) : []);

  let wanted = $state(0);
  let isStep = $state(false);
  let isPlaying = $state(false);
  const position = $derived(Math.min(wanted, frames.length - 1));
  const { table: moment, battle, events } = $derived(frames[position]!);
  const table = $derived(moment.phase === 'over' ? session.view : viewTable(moment, open));

  explainVariant(() => rules.variant);

  function move(to: number, animated = false): void {
    [wanted, isStep, isPlaying] = [to, animated, false];
  }
</script>

<Room>
  <TitleBar {session} isReplay>
    <TurnTrack
      {rules}
      {table}
      battles={table.battles.filter(({ turn }) => turn !== battle?.turn)}
      showing={battle}
      onwatch={({ turn }) => move(frames.findIndex((frame) => frame.battle?.turn === turn))}
    />
  </TitleBar>
  <main>
    {#if battle}
      {#key position}<Reveal {rules} {table} {battle} isStill={!isStep} bind:isPlaying />{/key}
    {:else if table.phase === 'over'}
      <FinalScore {rules} {table} />
    {:else}
      <Sideboard>
        <Felt rows="1fr auto">
          <Commons {rules} {table}><Supply {rules} {table} /></Commons>
          <div class="hands">
            {#each table.players as player (player.seat)}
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
                <Realm {rules} {table} {player} status="" />
              </div>
            {/each}
          </div>
        </Felt>
        {#snippet side()}
          <Chronicle
            {rules}
            {table}
            events={session.events.slice(0, events).map((event) => viewEvent(event, open))}
          />
        {/snippet}
      </Sideboard>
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
</Room>

<style>
  .hands {
    --card: 5rem;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: var(--space-3);
  }
  .hands div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
</style>
