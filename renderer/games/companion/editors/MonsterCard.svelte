<script lang="ts">
  import { titleOf } from '#shared/content/editing';
  import {
    indexContent,
    describeAction,
    describeStats,
    PARTY,
    RANKS,
    statLineOf,
    statsOf,
    type CompanionContent,
    type Scale,
  } from '#shared/games/companion';
  import type { CardText, PreviewProps } from '#renderer/workshop/game-workshop';
  import { lookOf } from '#renderer/workshop/kinds';
  import ItemCard from '#renderer/workshop/preview/ItemCard.svelte';
  import AbilityFace from './AbilityFace.svelte';
  import { KINDS } from './kinds';

  type Props = PreviewProps<CompanionContent> & { scale?: Scale };

  let { content, item, scale = { C: PARTY.min, L: 1 } }: Props = $props();
  const lookup = $derived(indexContent(content));
  const monster = $derived(lookup.monsters.get(item.value.id));
  const text = $derived.by((): CardText => {
    const ranks = monster.boss ? (['boss'] as const) : RANKS;
    const { specials = [] } = statLineOf(monster, 'normal', scale.L);
    return {
      tag: `Level ${scale.L}, ${scale.C} characters`,
      entries: [
        ...ranks.map((rank): [string, string[]] => [
          rank,
          [describeStats(statsOf(monster, rank, scale))],
        ]),
        ...specials.map(({ name, actions }, index): [string, string[]] => [
          name || `Special ${index + 1}`,
          [actions.map((action) => describeAction(lookup, action)).join('; ')],
        ]),
      ],
    };
  });
  const deck = $derived(lookup.ability_decks.get(monster.deck));
</script>

<ItemCard look={lookOf(KINDS, item.kind)} title={titleOf(item.value)} {text}>
  <h3 class="eyebrow">Deck: {deck.name}</h3>
  {#each deck.cards as card, index (index)}<AbilityFace {lookup} {card} />{/each}
</ItemCard>

<style>
  h3 {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
