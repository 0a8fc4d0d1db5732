<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableSeat } from '#shared/protocol';
  import { Portrait } from '#renderer/ui';
  import { guestIn } from './seat-news';

  interface Props {
    seats: TableSeat[];
    /** The id of the guest viewing the list. Undefined for the owner. */
    me?: number;
    action: Snippet<[TableSeat]>;
  }

  let { seats, me, action }: Props = $props();

  function statusOf({ holder }: TableSeat): string {
    switch (holder.kind) {
      case 'open':
        return me === undefined ? 'Free; played here for now' : 'Free';
      case 'owner':
        return me === undefined ? 'Kept for this screen' : 'Played by the host';
      case 'bot':
        return 'Played by a bot';
      case 'guest':
        if (holder.guest.id === me) return 'Yours';
        return holder.guest.isPresent ? holder.guest.name : `${holder.guest.name} is away`;
    }
  }
</script>

<ul class="vstack-fit gap-2" aria-label="Seats">
  {#each seats as seat (seat.seat)}
    {const guest = $derived(guestIn(seat))}
    <li aria-label={seat.name} class={['hstack gap-3', { mine: guest && guest.id === me }]}>
      <Portrait icon={seat.icon} side={guest ? 'hero' : 'neutral'} size="2.7rem" />
      <span class="words">
        <strong class="truncate" dir="auto">{seat.name}</strong>
        <small
          class={[
            'text-sm muted break-anywhere',
            { present: guest?.isPresent, away: guest?.isPresent === false },
          ]}
        >
          {statusOf(seat)}
        </small>
      </span>
      {@render action(seat)}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
  }

  .mine {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  .present {
    color: var(--success);
  }

  .away {
    color: var(--warning);
  }
</style>
