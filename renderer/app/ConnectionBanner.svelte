<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { host } from '../transport';

  let connected = $state(true);
  $effect(() => host.onConnection((now) => (connected = now)));
</script>

{#if !connected}
  <p role="alert" popover="manual" {@attach (banner) => banner.showPopover()}>
    <Unplug />
    <span>
      <strong>The connection to Beadwheel is lost.</strong>
      Everything played so far is saved. Trying again; if this stays, start it again and open the address
      it prints.
    </span>
  </p>
{/if}

<style>
  p {
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    width: auto;
    padding: var(--space-2) var(--space-4);
    border: 0;
    background: #8f2418;
    color: #fff6ee;
    font-size: var(--text-sm);
  }
</style>
