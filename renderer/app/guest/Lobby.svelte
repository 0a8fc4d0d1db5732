<script lang="ts">
  import type { Table, TableSeat } from '#shared/protocol';
  import { uiOf } from '#renderer/games/catalog';
  import { Button, confirm, matchRoute, navigate } from '#renderer/ui';
  import { guestIn } from '#renderer/match/seat-news';
  import SeatList from '#renderer/match/SeatList.svelte';
  import TableNumber from '#renderer/match/TableNumber.svelte';
  import GuestPage from '../GuestPage.svelte';
  import { visit } from '#renderer/match/visit.svelte';

  let { table, me }: { table: Table; me: number } = $props();

  const isSeated = $derived(visit.seats.length > 0);
  const isAvailable = (seat: TableSeat): boolean =>
    seat.holder.kind === 'open' || (guestIn(seat)?.isPresent === false && !seat.isInPlay);
  const advice = $derived.by(() => {
    if (isSeated) return 'One device can hold several seats.';
    return table.seats.some(isAvailable)
      ? 'Choose whom you play.'
      : 'Every seat is taken. You can watch, or ask for one.';
  });

  async function takeOver(seat: TableSeat): Promise<void> {
    const title = `Take over ${seat.name}?`;
    const body = `${guestIn(seat)?.name} may only have a sleeping phone. You will see this seat’s secrets, and they will be told.`;
    if (await confirm({ title, body, action: 'Take over', tone: 'primary' })) {
      await visit.sit(seat.seat);
    }
  }
</script>

<GuestPage>
  <header>
    <TableNumber number={table.number} />
    <div>
      <p class="eyebrow">{uiOf(table.game).name}</p>
      <h1 dir="auto" tabindex="-1" {@attach (heading) => heading.focus()}>{table.name}</h1>
    </div>
  </header>
  <p class="muted" role="status">{advice}</p>
  <SeatList seats={table.seats} {me}>
    {#snippet action(seat)}
      {const isMine = $derived(guestIn(seat)?.id === me)}
      {#if isMine || seat.holder.kind === 'open'}
        <Button
          variant={isSeated ? 'secondary' : 'primary'}
          onclick={() => (isMine ? visit.stand(seat.seat) : visit.sit(seat.seat))}
        >
          {isMine ? 'Give up' : 'Take'}
        </Button>
      {:else if isAvailable(seat)}
        <Button onclick={() => takeOver(seat)}>Take over</Button>
      {:else if seat.askedBy?.some(({ id }) => id === me)}
        <span class="muted" role="status">Asked…</span>
      {:else if seat.holder.kind !== 'bot'}
        <Button onclick={() => visit.ask(seat.seat)}>Ask</Button>
      {/if}
    {/snippet}
  </SeatList>
  <footer>
    <Button variant="ghost" onclick={() => visit.leave()}>Leave</Button>
    <Button
      variant={isSeated ? 'primary' : 'secondary'}
      size={isSeated ? 'lg' : 'md'}
      onclick={() => navigate(matchRoute({ game: table.game, id: table.matchId }))}
    >
      {isSeated ? 'Play' : 'Watch'}
    </Button>
  </footer>
</GuestPage>

<style>
  header,
  footer {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }
</style>
