<script lang="ts">
  import type { Table } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog } from '#renderer/ui';
  import { guestIn } from './seat-news';

  /**
   * Asks a seat's holder, or the owner if the holder is away, to answer a guest's request for it.
   */
  interface Props {
    table: Table;
    /** The id of the guest viewing it. Undefined for the owner. */
    me?: number;
  }

  let { table, me }: Props = $props();
  const wanted = $derived(
    table.seats.find((seat) => {
      const holder = guestIn(seat);
      return seat.askedBy?.length && (holder?.isPresent ? holder.id : undefined) === me;
    }),
  );
  const asker = $derived(wanted?.askedBy?.[0]);
  const away = $derived(me === undefined ? guestIn(wanted) : undefined);

  function answer(agrees: boolean): void {
    if (!wanted || !asker) return;
    const request = { seat: wanted.seat, guest: asker.id, agrees };
    void attempt('answer', () =>
      me === undefined
        ? host.call('tables.answer', { ...request, number: table.number })
        : host.call('guest.answer', request),
    );
  }
</script>

{#if table.isOpen && wanted && asker}
  <Dialog title="{asker.name} asks to play {wanted.name}" onclose={() => answer(false)}>
    <p>
      <bdi>{asker.name}</bdi> would see this seat’s secrets, and play it from now on.
      {#if away}<bdi>{away.name}</bdi>, who holds it, is away and will be told.{/if}
    </p>
    {#snippet footer()}
      <Button onclick={() => answer(false)}>Refuse</Button>
      <Button variant="primary" onclick={() => answer(true)}>Let them play</Button>
    {/snippet}
  </Dialog>
{/if}
