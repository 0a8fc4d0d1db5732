<script lang="ts">
  import type { Content } from '#shared/games/sealed-bids/content';
  import { handOf, type Types } from '#shared/games/sealed-bids/rules';
  import { listed } from '#shared/kernel';
  import { OpenMatch, ShareTable, type MatchSession } from '#renderer/match';
  import { Button, EmptyState, Screen } from '#renderer/ui';

  let { matchId }: { matchId: string } = $props();
</script>

<!-- The session saves each input, and keeps every device at a shared table in step. -->
<OpenMatch {matchId} game="sealed-bids">
  {#snippet children(session: MatchSession<Types>)}
    {const { cards } = $derived(session.content as Content)}
    {const seat = $derived(session.myPrompts[0]?.seat)}
    {const score = $derived(
      session.view.players.map((one) => `${one.seat} ${one.score}`).join(', '),
    )}
    <Screen title={session.summary.name}>
      {#snippet actions()}<ShareTable {matchId} />{/snippet}
      {#if session.outcome}
        <EmptyState icon="laurels" title="Won by {listed(session.outcome.winners)}" text={score} />
      {:else if seat}
        <EmptyState icon="envelope" title="{seat} bids" text={score}>
          {#each handOf(session.view, seat) as card, index (index)}
            <Button onclick={() => session.play(seat, { card })}>
              Bid {card}: {cards.find(({ value }) => value === card)?.name}
            </Button>
          {/each}
        </EmptyState>
      {:else}
        <EmptyState icon="sands-of-time" title="Waiting for the other bid" text={score} />
      {/if}
    </Screen>
  {/snippet}
</OpenMatch>
