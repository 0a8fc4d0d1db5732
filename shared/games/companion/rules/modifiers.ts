import { canonicalJson, sumOf, type Random } from '#shared/kernel';
import { takeCard } from '#shared/tabletop/deck';
import { rulesOf, type ContentIndex, type Position } from '../content-index';
import type { Character, Edge, ModifierCard, Perk } from '../schema';
import type { CompanionState, Figure, ModifierPile, Strike } from '../state';

export const MONSTER_SIDE = 'monsters';

type AddedCard = 'bless' | 'curse';
const ADDED: Record<AddedCard, ModifierCard> = {
  bless: { value: 'double' },
  curse: { value: 'miss' },
};

type Drawn = Omit<Strike['cards'][number], 'counts'>;

export function newPile(lookup: ContentIndex, owner: string, source: string): ModifierPile {
  const { cards } = lookup.modifier_decks.get(source);
  const left = cards.flatMap(({ count }, index) => Array<number>(count).fill(index));
  return { owner, source, left, drawn: [], marked: false };
}

export const MINUS_ONE: ModifierCard = { value: -1 };

/** The faces that a pile's indices stand for. */
export function facesOf(lookup: ContentIndex, pile: ModifierPile): ModifierCard[] {
  const printed = lookup.modifier_decks.get(pile.source).cards.map(({ count, ...card }) => card);
  return [...printed, ...(pile.extra ?? [])];
}

export function addCards(
  lookup: ContentIndex,
  pile: ModifierPile,
  card: ModifierCard,
  count: number,
): void {
  pile.left.push(...Array<number>(count).fill(facesOf(lookup, pile).length));
  (pile.extra ??= []).push(structuredClone(card));
}

function perksOf(lookup: ContentIndex, character: Character): Perk[] {
  const offered = lookup.classes.get(character.class).perks;
  return (character.perks ?? []).flatMap((index) => offered?.[index] ?? []);
}

export function ignores(
  lookup: ContentIndex,
  character: Character,
  what: Perk['ignores'],
): boolean {
  return perksOf(lookup, character).some((perk) => perk.ignores === what);
}

/** Equal for two cards that do the same, however each was written. */
function faceKey(card: ModifierCard): string {
  return canonicalJson([card.value, Boolean(card.rolling), extrasOf(card).sort()]);
}

/** A character's deck at the start of a scenario, with its perks and items. */
export function deckOf(position: Position, character: Character): ModifierPile {
  const { lookup } = position;
  const source =
    lookup.classes.get(character.class).modifier_deck ?? rulesOf(position).modifier_deck;
  const pile = newPile(lookup, character.seat, source);
  const perks = perksOf(lookup, character);
  // Cards are added first, since one perk may remove what another adds.
  for (const { count, ...card } of perks.flatMap(({ add = [] }) => add))
    addCards(lookup, pile, card, count);
  const keys = facesOf(lookup, pile).map(faceKey);
  for (const card of perks.flatMap(({ remove = [] }) => remove)) {
    let wanted = card.count;
    pile.left = pile.left.filter(
      (index) => keys[index as number] !== faceKey(card) || wanted-- <= 0,
    );
  }
  const burden = sumOf(character.items ?? [], (id) => lookup.items.get(id).minus_ones ?? 0);
  if (burden > 0 && !ignores(lookup, character, 'items')) addCards(lookup, pile, MINUS_ONE, burden);
  // An attack needs a card to draw.
  return pile.left.length > 0 ? pile : newPile(lookup, character.seat, source);
}

/** A summon draws from its owner's deck, and all monsters and objectives from one. */
export function pileOf(state: CompanionState, figure: Figure): ModifierPile {
  const side = figure.kind === 'character' ? figure.id : MONSTER_SIDE;
  const owner = figure.kind === 'pet' ? figure.owner : side;
  const pile = state.modifiers.find((other) => other.owner === owner);
  if (!pile) throw new Error(`There is no modifier deck for ${owner}.`);
  return pile;
}

export function countIn(pile: ModifierPile, card: AddedCard): number {
  return pile.left.filter((other) => other === card).length;
}

/** How many more this deck could be given: Blesses are shared by all, Curses by a side. */
export function supplyOf(position: Position, pile: ModifierPile, card: AddedCard): number {
  const { blesses, curses } = rulesOf(position);
  const sharing = position.state.modifiers.filter(
    ({ owner }) => card === 'bless' || (owner === MONSTER_SIDE) === (pile.owner === MONSTER_SIDE),
  );
  const used = sumOf(sharing, (other) => countIn(other, card));
  return (card === 'bless' ? blesses : curses) - used;
}

function drawOne(lookup: ContentIndex, pile: ModifierPile, random: Random): Drawn {
  const taken = takeCard(pile, random);
  if (typeof taken === 'string') return { card: { ...ADDED[taken] }, name: taken };
  pile.drawn.push(taken);
  const card = facesOf(lookup, pile)[taken];
  if (!card) throw new Error(`The deck ${pile.source} has no card ${taken}.`);
  pile.marked ||= card.shuffle ?? false;
  return { card: structuredClone(card), name: null };
}

/** Rolling cards add first; the last card may then double the sum or miss. */
export function modify(value: number, cards: readonly ModifierCard[]): number {
  let sum = value;
  let factor = 1;
  for (const card of cards) {
    if (typeof card.value === 'number') sum += card.value;
    else factor *= card.value === 'double' ? 2 : 0;
  }
  return Math.max(0, sum * factor);
}

function extrasOf({ conditions = [], pierce = 0, infuse, text }: ModifierCard): string[] {
  const piercing = Array.from({ length: pierce }, (_, point) => `pierce ${point}`);
  return [...conditions, ...piercing, ...(infuse ? [infuse] : []), ...(text ? [text] : [])];
}

/** Whether `a` is better in some way and worse in none. */
function beats(value: number, a: ModifierCard, b: ModifierCard): boolean {
  const lead = modify(value, [a]) - modify(value, [b]);
  const [ours, theirs] = [extrasOf(a), extrasOf(b)];
  if (lead < 0 || theirs.some((extra) => !ours.includes(extra))) return false;
  return lead > 0 || ours.length > theirs.length;
}

/** Which of the drawn cards count, for an attack of this value. */
export function cardsThatCount(
  value: number,
  edge: Edge,
  cards: readonly ModifierCard[],
): boolean[] {
  const [first, second] = cards;
  if (edge === 'normal' || !first || !second) return cards.map(() => true);
  if (cards.some(({ rolling }) => rolling)) {
    return cards.map(({ rolling }) => edge === 'advantage' || !rolling);
  }
  const swap = edge === 'advantage' ? beats(value, second, first) : beats(value, first, second);
  return [!swap, swap];
}

/** Draws one card or two, and on until one is not rolling. */
export function drawModifiers(
  lookup: ContentIndex,
  pile: ModifierPile,
  random: Random,
  { value, edge }: { value: number; edge: Edge },
): Strike['cards'] {
  const size = pile.left.length + pile.drawn.length;
  const drawn = [drawOne(lookup, pile, random)];
  if (edge !== 'normal') drawn.push(drawOne(lookup, pile, random));
  while (drawn.length < size && drawn.every(({ card }) => card.rolling)) {
    drawn.push(drawOne(lookup, pile, random));
  }
  const faces = drawn.map(({ card }) => card);
  const counting = cardsThatCount(value, edge, faces);
  return drawn.map((one, index) => ({ ...one, counts: counting[index] ?? false }));
}
