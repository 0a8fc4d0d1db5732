<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { findFigure, seatName, type Secrets } from '#shared/games/companion';
  import type { Seat } from '#shared/kernel';
  import { Cover } from '#renderer/ui';
  import { getDevice } from '../device.svelte';

  /** On a shared screen, a seat's secrets are fetched only when its player lifts the cover. */
  interface Props {
    seat: Seat;
    text: string;
    children: Snippet<[Secrets]>;
    /** Alternative controls, shown on the cover. */
    instead?: Snippet;
  }

  let { seat, text, children, instead }: Props = $props();
  const device = getDevice();
  let isLifted = $state(false);
  const secrets = $derived(device.view.secrets.find((other) => other.seat === seat));

  async function lift(): Promise<void> {
    await device.session.show([seat]);
    isLifted = true;
  }

  onDestroy(() => {
    if (isLifted && !device.isPersonal) void device.session.show([]);
  });
</script>

{#if secrets && (isLifted || device.isPersonal)}
  {@render children(secrets)}
{:else if !device.isPersonal}
  <div>
    <Cover
      name={seatName(device.view, seat)}
      icon={findFigure(device.view, seat)?.icon ?? undefined}
      colour="#2b7f92"
      {text}
      onreveal={lift}
      children={instead}
    />
  </div>
{/if}

<style>
  div {
    display: grid;
    min-height: 24rem;
    overflow: hidden;
    border-radius: var(--radius-lg);
  }
</style>
