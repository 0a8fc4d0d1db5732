<script lang="ts">
  import { describeOffer, nameCards, openOffers, playerAt } from '#shared/games/kingdoms';
  import type { Offer, Pile } from '#shared/games/kingdoms';
  import { Button, Portrait } from '#renderer/ui';
  import Fan from '../cards/Fan.svelte';
  import Stack from '../cards/Stack.svelte';
  import { crestOf } from '../cards/looks';
  import type { Device } from './device.svelte';

  /** The player's open offers, and the outcome of their latest one. */
  let { device, oncounter }: { device: Device; oncounter: (offer: Offer) => void } = $props();
  const { rules, view, me } = $derived(device);
  const open = $derived(
    openOffers(view).filter(({ from, to }) => [from, to].includes(me?.seat ?? '')),
  );
  const answered = $derived(view.offers.findLast(({ from }) => from === me?.seat));
</script>

{#snippet cards(title: string, pile: Pile)}
  <div>
    <p class="eyebrow">{title}</p>
    {#if pile.length > 0}
      <Fan label={title} items={rules.stacksOf(pile)} keyOf={({ card }) => card.id}>
        {#snippet children({ card, count })}<Stack
            {rules}
            id={card.id}
            count={count > 1 ? count : undefined}
          />{/snippet}
      </Fan>
    {/if}
    <p class="names">{nameCards(rules, pile)}</p>
  </div>
{/snippet}

<div class="offers vstack gap-2">
  {#each open as offer (offer.id)}
    {const isMine = $derived(offer.from === me?.seat)}
    {const partner = $derived(playerAt(view, isMine ? offer.to : offer.from))}
    {const { icon, colour } = $derived(crestOf(view, partner.seat))}
    {const kind = $derived(offer.isCounter ? 'Counter-offer' : 'Offer')}
    {const title = $derived(`${kind} ${isMine ? 'to' : 'from'} ${partner.name}`)}
    {const answer = (type: 'accept' | 'decline' | 'withdraw') => ({ type, offer: offer.id })}
    <section
      class={{ incoming: !isMine }}
      aria-label={title}
      {@attach (card) => card.scrollIntoView({ block: 'nearest' })}
    >
      <h3 class="hstack gap-2">
        <Portrait {icon} {colour} side="neutral" size="1.8rem" /><span>{title}</span>
      </h3>
      <div class="terms">
        {@render cards('You get', isMine ? offer.take : offer.give)}
        {@render cards('You give', isMine ? offer.give : offer.take)}
      </div>
      <div class="answers wrap gap-1">
        {#if isMine}
          <Button size="sm" onclick={() => device.play(answer('withdraw'))}>Withdraw</Button>
        {:else}
          <Button
            size="sm"
            variant="primary"
            disabledReason={device.whyNot(answer('accept'))}
            onclick={() => device.play(answer('accept'))}
          >
            Accept
          </Button>
          <Button size="sm" onclick={() => oncounter(offer)}>Counter</Button>
          <Button size="sm" onclick={() => device.play(answer('decline'))}>Decline</Button>
        {/if}
      </div>
    </section>
  {/each}
  {#if answered && !['open', 'countered', 'withdrawn'].includes(answered.status)}
    {#key answered.id}
      <p
        class={['news', answered.status]}
        {@attach (line) => line.scrollIntoView({ block: 'nearest' })}
      >
        {describeOffer(rules, view, answered)}
      </p>
    {/key}
  {/if}
</div>

<style>
  .offers {
    flex: 0 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    overflow-y: auto;
  }
  .offers:not(:has(*)) {
    display: none;
  }
  section,
  .news {
    padding: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--surface);
    animation: arrive var(--gentle) var(--ease);
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .incoming {
    border-color: var(--accent);
    background: linear-gradient(var(--accent-soft), transparent), var(--surface);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  h3 {
    font-size: 0.95rem;
  }
  .terms {
    --card: 3.6rem;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    text-align: center;
  }
  .names,
  .news {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
  .names {
    margin-top: var(--space-1);
    line-height: 1.2;
  }
  .accepted {
    border-color: var(--success);
  }
  .answers {
    display: flex;
    justify-content: center;
  }
  @media (width < 1000px) {
    .offers {
      flex: none;
      order: -1;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 -0.6rem;
    }
  }
</style>
