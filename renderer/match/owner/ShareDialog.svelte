<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { TableSeat } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog, IconButton, Switch, toast } from '#renderer/ui';
  import SeatList from '../SeatList.svelte';
  import Invitation from './Invitation.svelte';
  import PasswordForm from './PasswordForm.svelte';
  import type { SharedTable } from './shared-table.svelte';

  let { shared, onclose }: { shared: SharedTable; onclose: () => void } = $props();
  const { table, sharing } = $derived(shared);
  const number = $derived(table?.number ?? 0);
  const VERBS = { open: 'Keep here', owner: 'Offer', guest: 'Take back' };

  // Another window may close the table, or move it on to the next match.
  $effect(() => {
    if (!table?.isOpen) onclose();
  });

  function assign({ seat, holder }: TableSeat): void {
    const to = holder.kind === 'open' ? 'owner' : 'open';
    void attempt('change the seat', () => host.call('tables.assign', { number, seat, to }));
  }

  function dismiss(guest: number): void {
    void attempt('remove the guest', () => host.call('tables.dismiss', { number, guest }));
  }

  function allow(guestsLead: boolean): void {
    void attempt('change the table', () => host.call('tables.allow', { number, guestsLead }));
  }

  function stop(): void {
    const closing = number;
    void attempt('close the table', async () => {
      await host.call('tables.close', { number: closing });
      toast(`Table ${closing} is closed. Share it again, and its guests have their seats back.`);
    });
  }
</script>

{#if table && sharing}
  <Dialog title="Shared table" width="50rem" {onclose}>
    <div class="halves">
      <Invitation {number} {sharing} />
      <div class="people">
        <h3 class="eyebrow">Seats</h3>
        <SeatList seats={table.seats}>
          {#snippet action(seat)}
            {#if seat.holder.kind !== 'bot'}
              <Button size="sm" onclick={() => assign(seat)}>{VERBS[seat.holder.kind]}</Button>
            {/if}
          {/snippet}
        </SeatList>
        <h3 class="eyebrow">Guests</h3>
        {#if table.guests.length === 0}
          <p class="muted">Nobody has joined yet. A browser is all they need.</p>
        {:else}
          <ul class="guests" aria-label="Guests">
            {#each table.guests as { id, name, isPresent } (id)}
              <li class={['hstack', { isPresent }]}>
                <span class="truncate"><bdi>{name}</bdi>{isPresent ? '' : ' (away)'}</span>
                <IconButton icon={X} size="sm" label="Remove {name}" onclick={() => dismiss(id)} />
              </li>
            {/each}
          </ul>
        {/if}
        {#if table.leading}
          <Switch label="Guests may {table.leading}" checked={table.guestsLead} onchange={allow} />
        {/if}
        <PasswordForm {table} />
      </div>
    </div>
    {#snippet footer()}
      <Button onclick={stop}>Stop sharing</Button>
      <Button variant="primary" onclick={onclose}>Done</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    gap: var(--space-5);

    @media (width < 700px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .people {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);

    > :global(:is(h3, form):not(:first-child)) {
      margin-top: var(--space-2);
    }
  }

  p,
  .guests {
    font-size: var(--text-sm);
  }

  .guests {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    max-width: 100%;
    padding-left: var(--space-3);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-md);
    color: var(--text-muted);
  }

  .isPresent {
    border: 1px solid var(--success);
    color: var(--text);
  }
</style>
