<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { counted } from '#shared/kernel/words';
  import { host } from '#renderer/transport';
  import { Button, Deferred, navigate } from '#renderer/ui';
  import { visit } from './visit.svelte';
  import { SharedTable } from './owner/shared-table.svelte';
  import SeatRequest from './SeatRequest.svelte';

  /** Lets the owner share the match, or takes a guest to the lobby. */
  let { matchId, compact = false }: { matchId: string; compact?: boolean } = $props();

  let isDialogOpen = $state(false);
  const shared = $derived(host.isGuest ? null : new SharedTable(matchId));
  $effect(() => shared?.follow(() => !isDialogOpen));

  const table = $derived(shared ? shared.table : visit.table);
  const name = $derived(table?.isOpen ? `Table ${table.number}` : 'Share table');
  const present = $derived(table?.guests.filter(({ isPresent }) => isPresent).length ?? 0);
  const isAnyoneMissed = $derived(
    table?.seats.some(({ holder }) => holder.kind === 'guest' && !holder.guest.isPresent),
  );
  const tooltip = $derived(
    table?.isOpen
      ? `${name}: ${counted(present, 'guest')} here${isAnyoneMissed ? ', and a player is away' : ''}`
      : 'Share table: play with phones and tablets on this network',
  );

  async function open(): Promise<void> {
    if (shared) isDialogOpen = await shared.share();
    else navigate({ screen: 'home' });
  }
</script>

<Button variant="ghost" label={compact ? name : undefined} {tooltip} onclick={open}>
  <span class="glyph">
    <Users />
    {#if table?.isOpen}<span class={['lamp', { missed: isAnyoneMissed }]}></span>{/if}
  </span>
  {#if !compact}{name}{/if}
</Button>

{#if shared && isDialogOpen}
  <Deferred
    load={() => import('./owner/ShareDialog.svelte')}
    props={{ shared, onclose: () => (isDialogOpen = false) }}
  />
{/if}
{#if shared?.table}<SeatRequest table={shared.table} />{/if}

<style>
  .glyph {
    position: relative;
    display: flex;
  }

  .lamp {
    position: absolute;
    top: -0.25rem;
    right: -0.3rem;
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--success);
    box-shadow: 0 0 0.4rem var(--success);
  }

  .missed {
    border: 0.13rem solid var(--warning);
    background: none;
    box-shadow: none;
  }
</style>
