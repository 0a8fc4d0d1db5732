<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { counted } from '#shared/kernel/words';
  import { host } from '#renderer/transport';

  /** Replies faster than this show no banner. */
  const SLOW_REPLY_MS = 600;

  let connected = $state(true);
  let awaited = $state(0);
  let isSlow = $state(false);
  let isHostBusy = $state(false);
  const isWaiting = $derived(awaited > 0 && host.kind === 'browser');
  const changes = $derived(counted(awaited, 'change'));

  $effect(() =>
    host.onConnection((now) => {
      connected = now;
      isHostBusy = false;
    }),
  );
  $effect(() => host.onNotice((notice) => notice.type === 'busy' && (isHostBusy = notice.isBusy)));
  $effect(() => host.onAwaited((count) => (awaited = count)));
  $effect(() => {
    isSlow = false;
    const timer = isWaiting ? setTimeout(() => (isSlow = true), SLOW_REPLY_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#if !connected}
  <p
    class="hstack gap-3 text-sm"
    role="alert"
    popover="manual"
    {@attach (banner) => banner.showPopover()}
  >
    <Unplug />
    <span>
      {#if host.isGuest}
        <strong>The host is out of reach.</strong> Your seat is kept; trying again.
      {:else}
        <strong>The connection to Beadwheel is lost.</strong>
        Everything played so far is saved. Trying again; if this stays, start it again and open the address
        it prints.
      {/if}
      {#if isWaiting}{changes} will be sent when it is back.{/if}
    </span>
  </p>
{:else if isSlow || (isWaiting && isHostBusy)}
  <p
    class="slow hstack gap-3 text-sm"
    role="status"
    popover="manual"
    {@attach (banner) => banner.showPopover()}
  >
    {isHostBusy ? `The host is busy for a moment. ${changes} waiting…` : `Sending ${changes}…`}
  </p>
{/if}

<style>
  p {
    inset: auto 0 0;
    justify-content: center;
    width: auto;
    padding: var(--space-2) var(--space-4);
    border: 0;
    background: #8f2418;
    color: #fff6ee;
    pointer-events: none;
  }

  .slow {
    padding-block: var(--space-1);
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
