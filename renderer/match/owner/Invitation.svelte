<script lang="ts">
  import { tableUrl, type Sharing } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt } from '#renderer/ui';
  import TableNumber from '../TableNumber.svelte';
  import QrCode from './QrCode.svelte';

  /** Shows guests how to join a table. */
  let { number, sharing }: { number: number; sharing: Sharing } = $props();

  const { url, address, choices, failure } = $derived(sharing);
  const isLocal = $derived(choices.find((one) => one.address === address)?.isLoopback);
  const remedy = $derived.by(() => {
    if (choices.some(({ isLoopback }) => !isLoopback)) return 'Choose another network.';
    return host.kind === 'browser'
      ? 'For others, start “beadwheel serve” with --host 0.0.0.0.'
      : 'Connect to your Wi-Fi, then share again.';
  });

  function choose({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void {
    void attempt('change the address', () => host.call('sharing.set', { address: value }));
  }
</script>

<section class="vstack-fit gap-3" aria-label="Invitation">
  {#if url}
    <div class="code"><QrCode text={tableUrl(url, number)} /></div>
    <div class="address hstack gap-3">
      <TableNumber {number} size="3.6rem" />
      <p>
        <small class="muted">Scan the code, or open</small>
        <output class="numeric" aria-label="Address">{url.replace(/\/$/, '')}</output>
      </p>
    </div>
  {:else}
    <p class={['blank', { failure }]} role="status">{failure ?? 'Opening the table…'}</p>
  {/if}
  {#if choices.length > 1}
    <label class="hstack gap-2 text-sm">
      <span class="muted">Network</span>
      <select value={address} onchange={choose}>
        {#each choices as { address, adapter, isLoopback } (address)}
          {const note = $derived(isLoopback ? 'this machine' : adapter)}
          <option value={address}>{address}{note && ` (${note})`}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if isLocal}<p class="note text-sm">Only this machine can open that address. {remedy}</p>{/if}
</section>

<style>
  section {
    align-content: start;
  }

  .code {
    justify-self: center;
    width: min(100%, 16rem);
  }

  .address {
    justify-content: center;
  }

  output {
    display: block;
    font-size: 1.05rem;
    font-weight: 650;
    user-select: all;
  }

  .blank {
    display: grid;
    place-content: center;
    min-height: 20rem;
    padding: var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  .failure {
    color: var(--danger);
  }

  label {
    white-space: nowrap;
  }

  select {
    flex: 1;
  }

  .note {
    color: var(--warning);
  }
</style>
