<script lang="ts">
  import { countOf, type Card, type Pile, type ContentIndex } from '#shared/games/kingdoms';
  import Fan from './Fan.svelte';
  import Stack from './Stack.svelte';

  interface Props {
    rules: ContentIndex;
    hand: Pile;
    label?: string;
    /** Cards that are in the army. Their slots in the hand stay visible. */
    away?: Pile;
    /** What a click on a card does, if anything. */
    actionFor?: (card: Card) => { verb: string; act: () => void } | null;
  }

  let { rules, hand, label = 'Your hand', away = [], actionFor }: Props = $props();
</script>

<Fan {label} items={rules.stacksOf(hand)} keyOf={({ card }) => card.id}>
  {#snippet children({ card, count: held })}
    {const count = $derived(held - countOf(away, card.id))}
    {const action = $derived(actionFor?.(card))}
    <Stack
      {rules}
      id={card.id}
      count={held === 1 && count === 1 ? undefined : count}
      label={action ? `${action.verb} ${card.name}, ${count} in hand` : undefined}
      onclick={action?.act}
      repeats
    />
  {/snippet}
</Fan>
