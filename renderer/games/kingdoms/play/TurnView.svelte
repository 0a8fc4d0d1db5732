<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { z } from 'zod';
  import { holds, joined, scoreOf, without } from '#shared/games/kingdoms';
  import type { Card, Pile } from '#shared/games/kingdoms';
  import { counted } from '#shared/kernel';
  import { playSound, settings } from '#renderer/ui';
  import { MatchMemory } from '#renderer/match/match-memory.svelte';
  import Log from './Log.svelte';
  import TableCentre from './TableCentre.svelte';
  import type { Device } from './device.svelte';
  import Mat from '../cards/Mat.svelte';
  import Hand from '../cards/Hand.svelte';
  import ArmyPanel from './ArmyPanel.svelte';
  import Offers from './Offers.svelte';
  import ActionBar from './ActionBar.svelte';
  import PlayerPanel from './PlayerPanel.svelte';
  import Rivals from './Rivals.svelte';
  import SidebarLayout from './SidebarLayout.svelte';
  import Supply from './Supply.svelte';
  import TradeDialog, { type Proposal } from './TradeDialog.svelte';

  /** One turn, as seen by a player or a spectator. */
  let { device }: { device: Device } = $props();
  const { rules, view, me } = $derived(device);
  const isFormingArmy = $derived(view.phase === 'battle' && me !== null);

  const place = untrack(() => `${device.session.id} ${me?.seat} ${view.turn}`);
  const chosen = new MatchMemory<Pile>('army', place, z.array(z.string()), []);
  let proposal = $state.raw<Proposal | null>(null);
  let seat = $state<HTMLElement>();
  // An undo can take back the upgrade that a chosen card came from.
  const draft = $derived(me && holds(me.hand, chosen.value) ? chosen.value : []);
  const army = $derived(me?.ready ? me.army : isFormingArmy ? draft : []);

  function send({ id }: Card): void {
    if (!me || !holds(me.hand, [...draft, id])) return;
    chosen.value = joined(draft, [id]);
    playSound('slide', settings.volume);
  }

  async function recall(id: string): Promise<void> {
    chosen.value = without(draft, [id]);
    await tick();
    if (document.activeElement !== document.body) return;
    seat?.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]`)?.focus();
  }

  function actionFor(card: Card): { verb: string; act: () => void } | null {
    if (!isFormingArmy) return { verb: 'Offer', act: () => (proposal = { give: [card.id] }) };
    return me?.ready || card.kind === 'resource' ? null : { verb: 'Send', act: () => send(card) };
  }
</script>

<SidebarLayout>
  <Mat rows="auto 1fr auto">
    <Rivals {device} ontrade={(to) => (proposal = { to })} />
    <TableCentre {rules} {view}>
      {#if isFormingArmy}
        <ArmyPanel {rules} {army} onrecall={me?.ready ? undefined : recall} />
      {:else}
        <Supply {rules} {view} {device} />
      {/if}
    </TableCentre>
    {#if !me}<p class="muted">You are watching. Hands stay hidden until the end.</p>{/if}
    {#if me}
      <div class="seat" bind:this={seat}>
        <div class="hand"><Hand {rules} hand={me.hand} away={army} {actionFor} /></div>
        <div class="self">
          <PlayerPanel {rules} {view} player={me} status="You">
            {#snippet detail()}
              <span class="points text-sm">
                {counted(scoreOf(rules, view, me).total, 'point')}
              </span>
            {/snippet}
          </PlayerPanel>
        </div>
        <ActionBar
          {device}
          {me}
          bind:army={() => draft, (cards) => (chosen.value = cards)}
          ontrade={() => (proposal = {})}
        />
      </div>
    {/if}
  </Mat>
  {#snippet side()}
    <Offers {device} oncounter={(offer) => (proposal = { answers: offer })} />
    <Log {rules} {view} events={device.session.events} />
  {/snippet}
</SidebarLayout>

{#if proposal && me && view.phase === 'build_up'}
  <TradeDialog {device} {me} {proposal} onclose={() => (proposal = null)} />
{/if}

<style>
  .seat {
    --card: clamp(7rem, min(16cqh, 10vw), 10.5rem);
    display: grid;
    grid-template-columns: 15rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3) var(--space-2);
  }
  .hand {
    grid-column: 1 / -1;
    padding: 0 var(--space-2);
  }
  .points {
    font-weight: 650;
  }
  p {
    text-align: center;
  }
  /* The hand and its buttons stay under the thumb while the table scrolls. */
  @media (width < 760px) {
    .seat {
      --card: 4.9rem;
      position: sticky;
      bottom: 0;
      z-index: 1;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-2);
      padding: var(--space-2) var(--space-1);
      border: 1px solid var(--brass-dark);
      border-radius: var(--radius-lg);
      background: var(--surface);
    }
    .self {
      display: none;
    }
  }
  @media (height < 520px) {
    .seat {
      position: static;
    }
  }
</style>
