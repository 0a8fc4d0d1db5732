<script lang="ts" module>
  import type { Offer, Pile } from '#shared/games/kingdoms';
  import type { Seat } from '#shared/kernel';

  /** What the dialog begins with: a partner, cards to give, or an offer to counter. */
  export interface Proposal {
    to?: Seat;
    give?: Pile;
    answers?: Offer;
  }
</script>

<script lang="ts">
  import {
    copies,
    countOf,
    joined,
    missingFrom,
    nameCards,
    playerAt,
    without,
  } from '#shared/games/kingdoms';
  import type { KingdomsInput, Player } from '#shared/games/kingdoms';
  import { Button, Dialog, Segmented } from '#renderer/ui';
  import CardPicker from './CardPicker.svelte';
  import type { Device } from './device.svelte';

  interface Props {
    device: Device;
    me: Player;
    proposal: Proposal;
    onclose: () => void;
  }

  let { device, me, proposal, onclose }: Props = $props();
  const { rules, view } = $derived(device);
  const { answers } = $derived(proposal);
  const rivals = $derived(view.players.filter(({ seat }) => seat !== me.seat));

  // svelte-ignore state_referenced_locally
  let terms = $state.raw({
    to: answers?.from ?? proposal.to ?? rivals[0]!.seat,
    // An offer may ask for cards that are not held.
    give: answers
      ? without(answers.take, missingFrom(me.hand, answers.take))
      : (proposal.give ?? []),
    take: answers?.give ?? [],
  });
  const partner = $derived(playerAt(view, terms.to));

  /** As many of any card as the partner could hold. An artifact must have been won. */
  const askable = $derived.by(() => {
    const won = view.battles.flatMap(({ winner, prizes }) => (winner === null ? [] : prizes));
    const piles = [...rules.cards.values()].map(({ id, kind }) =>
      copies(
        id,
        kind === 'artifact' ? countOf(won, id) - countOf(me.hand, id) : partner.hand.length,
      ),
    );
    return joined(...piles);
  });

  const input = $derived<KingdomsInput>(
    answers
      ? { type: 'counter', offer: answers.id, give: terms.give, take: terms.take }
      : { type: 'offer', ...terms },
  );

  async function send(): Promise<void> {
    if (await device.play(input)) onclose();
  }
</script>

<Dialog
  title={answers ? `Counter ${partner.name}’s offer` : 'Offer a trade'}
  width="50rem"
  {onclose}
>
  <div class="trade vstack gap-4">
    {#if !answers && rivals.length > 1}
      <div class="partner">
        <Segmented
          label="Trade with"
          options={rivals.map(({ seat, name }) => ({ value: seat, label: name }))}
          value={terms.to}
          onchange={(to) => (terms = { ...terms, to })}
        />
      </div>
    {/if}
    <CardPicker
      {rules}
      title="You give"
      verb="Give"
      from={me.hand}
      showsLimit
      picked={terms.give}
      onchange={(give) => (terms = { ...terms, give })}
    />
    <CardPicker
      {rules}
      title="You ask of {partner.name}"
      verb="Ask for"
      from={askable}
      picked={terms.take}
      onchange={(take) => (terms = { ...terms, take })}
    />
  </div>
  {#snippet footer()}
    <p class="text-sm" role="status">
      {nameCards(rules, terms.give)} for {nameCards(rules, terms.take)}
    </p>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" disabledReason={device.whyNot(input)} onclick={send}>
      Send offer
    </Button>
  {/snippet}
</Dialog>

<style>
  .trade {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    align-items: start;
  }
  .partner {
    grid-column: 1 / -1;
    justify-self: center;
    max-width: 100%;
    overflow-wrap: anywhere;
  }
  p {
    flex: 1;
    align-self: center;
    min-width: 0;
  }
  p::first-letter {
    text-transform: uppercase;
  }
</style>
