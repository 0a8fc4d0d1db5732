<script lang="ts">
  import { seatName, unready } from '#shared/games/companion';
  import { listed } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import PartyStatus from './PartyStatus.svelte';

  /** Confirms for every character that this device controls. */
  let { label }: { label: string } = $props();
  const device = getDevice();
  const waiting = $derived(unready(device.view));
  const mine = $derived(waiting.filter((seat) => device.own.includes(seat)));
  const reason = $derived(
    mine[0]
      ? device.why({ type: 'ready' }, mine[0])
      : `Waiting for ${listed(waiting.map((seat) => seatName(device.view, seat)))}.`,
  );
  let isSending = false;

  async function confirm(): Promise<void> {
    if (isSending) return;
    isSending = true;
    for (const seat of [...mine]) await device.send({ type: 'ready' }, seat);
    isSending = false;
  }
</script>

<footer class="plate row">
  <PartyStatus done={device.view.ready} {waiting} />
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
