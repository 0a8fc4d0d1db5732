import { findIn } from '#shared/content/item-index';
import { noSuch, refuse, type Refusal } from '#shared/kernel';
import type { Pile } from './piles';
import type { Artifact, Bonus, Creature, Decks, Formula } from './schema';
import type { KingdomsContent, Resource, Ruleset } from './schema';
import type { Variant } from './state';

export type Card =
  | ({ kind: 'creature' } & Creature)
  | ({ kind: 'resource' } & Resource)
  | ({ kind: 'artifact' } & Artifact);

/** Every card of the content, in the order that a hand is laid out in. */
export function cardsOf({ creatures, resources, artifacts }: KingdomsContent): Card[] {
  return [
    ...creatures.map((card): Card => ({ kind: 'creature', ...card })),
    ...artifacts.map((card): Card => ({ kind: 'artifact', ...card })),
    ...resources.map((card): Card => ({ kind: 'resource', ...card })),
  ];
}

export function findCard(content: KingdomsContent, id: string): Card | undefined {
  const creature = findIn(content.creatures, id);
  if (creature) return { kind: 'creature', ...creature };
  const artifact = findIn(content.artifacts, id);
  if (artifact) return { kind: 'artifact', ...artifact };
  const resource = findIn(content.resources, id);
  return resource && { kind: 'resource', ...resource };
}

/** One ruleset, with the content that it refers to indexed. */
export class ContentIndex {
  /** The cards that can appear in a game. */
  readonly cards: ReadonlyMap<string, Card>;
  readonly creatures: readonly Creature[];
  readonly bonuses: readonly Bonus[];
  /** What the supply offers. */
  readonly upgrades: readonly Creature[];

  constructor(
    content: KingdomsContent,
    readonly ruleset: Ruleset,
    readonly decks: Decks,
    readonly formula: Formula,
  ) {
    const used = new Set([
      ...[...decks.hordes, ...decks.resources, ...decks.supply].map(({ card }) => card),
      ...ruleset.stack.flatMap(({ from }) => from),
    ]);
    for (const { id, cost } of content.creatures) {
      if (used.has(id)) for (const card of cost) used.add(card);
    }
    const cards = cardsOf(content).filter(({ id }) => used.has(id));
    this.cards = new Map(cards.map((card) => [card.id, card]));
    this.creatures = this.creaturesIn([...this.cards.keys()]);
    this.bonuses = content.bonuses.filter(({ id }) => ruleset.bonuses.includes(id));
    this.upgrades = this.creaturesIn([...new Set(decks.supply.map(({ card }) => card))]);
  }

  get variant(): Variant {
    return { ruleset: this.ruleset.id, formula: this.formula.id };
  }

  card(id: string): Card {
    const card = this.cards.get(id);
    if (!card) throw new Error(`There is no card “${id}” in this game.`);
    return card;
  }

  creaturesIn(pile: Pile): Creature[] {
    return pile.map((id) => this.card(id)).filter((card) => card.kind === 'creature');
  }

  artifactsIn(pile: Pile): Artifact[] {
    return pile.map((id) => this.card(id)).filter((card) => card.kind === 'artifact');
  }

  /** Each kind of card in the pile with its count, as a hand is laid out. */
  stacksOf(pile: Pile): { card: Card; count: number }[] {
    const groups = Map.groupBy(pile, (id) => id);
    return [...this.cards.values()].flatMap((card) => {
      const count = groups.get(card.id)?.length;
      return count ? [{ card, count }] : [];
    });
  }
}

function find<Item extends { id: string }>(
  noun: string,
  items: Item[],
  id = items[0]?.id ?? '',
): Item | Refusal {
  const ids = items.map((item) => item.id);
  return items[ids.indexOf(id)] ?? refuse(`There is ${noSuch(noun, id, ids)}`);
}

/** By default the first ruleset, with its own formula. */
export function indexVariant(
  content: KingdomsContent,
  variant: Partial<Variant> = {},
): ContentIndex | Refusal {
  const ruleset = find('ruleset', content.rulesets, variant.ruleset);
  if ('reason' in ruleset) return ruleset;
  const decks = find('set of decks', content.decks, ruleset.decks);
  if ('reason' in decks) return decks;
  const formula = find('survivor formula', content.formulas, variant.formula ?? ruleset.formula);
  return 'reason' in formula ? formula : new ContentIndex(content, ruleset, decks, formula);
}

/** For a variant that is known to exist, such as a match's own. */
export function indexContent(content: KingdomsContent, variant?: Partial<Variant>): ContentIndex {
  const index = indexVariant(content, variant);
  if ('reason' in index) throw new Error(index.reason);
  return index;
}
