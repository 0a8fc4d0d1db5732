<script lang="ts">
  import { titleOf } from '../../../shared/editing';
  import {
    compileCodex,
    describeAction,
    describeStats,
    PARTY,
    RANKS,
    statLineOf,
    statsOf,
    type CompanionContent,
    type Scale,
  } from '../../../shared/games/companion';
  import type { CardText, PreviewProps } from '../game-workshop';
  import { lookOf } from '../kinds';
  import ItemCard from '../preview/ItemCard.svelte';
  import AbilityFace from './AbilityFace.svelte';
  import { KINDS } from './kinds';

  type Props = PreviewProps<CompanionContent> & { scale?: Scale };

  let { content, item, scale = { C: PARTY.min, L: 1 } }: Props = $props();
  const codex = $derived(compileCodex(content));
  const monster = $derived(codex.monsters.get(item.value.id));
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
          [actions.map((action) => describeAction(codex, action)).join('; ')],
        ]),
      ],
    };
  });
  const deck = $derived(codex.ability_decks.get(monster.deck));
</script>

<ItemCard look={lookOf(KINDS, item.kind)} title={titleOf(item.value)} {text}>
  <h3 class="eyebrow">Deck: {deck.name}</h3>
  {#each deck.cards as card, index (index)}<AbilityFace {codex} {card} />{/each}
</ItemCard>

<style>
  h3 {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
