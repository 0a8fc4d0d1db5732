<script lang="ts">
  import { seatName, unready } from '#shared/games/companion';
  import { listed } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import PartyStatus from './PartyStatus.svelte';

  /** Confirms for every character that this device controls. */
  let { label }: { label: string } = $props();
  const desk = getDesk();
  const waiting = $derived(unready(desk.view));
  const mine = $derived(waiting.filter((seat) => desk.own.includes(seat)));
  const reason = $derived(
    mine[0]
      ? desk.why({ type: 'ready' }, mine[0])
      : `Waiting for ${listed(waiting.map((seat) => seatName(desk.view, seat)))}.`,
  );
  let isSending = false;

  async function confirm(): Promise<void> {
    if (isSending) return;
    isSending = true;
    for (const seat of [...mine]) await desk.send({ type: 'ready' }, seat);
    isSending = false;
  }
</script>

<footer class="plate row">
  <PartyStatus done={desk.view.ready} {waiting} />
  <Button variant="primary" size="lg" disabledReason={reason} onclick={confirm}>{label}</Button>
</footer>

<style>
  footer.plate.row {
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    z-index: 1;
    justify-content: space-between;
    padding: var(--space-2) var(--space-3);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
  }

  @media (width < 32rem) {
    footer :global(.button) {
      width: 100%;
      min-height: 44px;
    }
  }
</style>
