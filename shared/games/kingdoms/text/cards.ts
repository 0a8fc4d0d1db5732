import { counted, listed, sentences, signed } from '#shared/kernel';
import { FACE_DOWN, type Pile } from '../piles';
import type { Card, ContentIndex } from '../content-index';
import { bonusApplies } from '../schema';
import type { Against, Artifact, Bonus, Creature, Trait } from '../schema';

export const TRAIT_NAMES: Record<Trait, string> = { infantry: 'Infantry', ranged: 'Ranged' };

const AGAINST: Record<Against, string> = {
  anyone: '',
  ranged: ' against an army with a ranged creature',
  infantry_alone: ' against an army of infantry alone',
};

/** Adds an s only to names that end like a regular English noun. */
function pluralOf(name: string): string {
  return /[a-rt-wy]$/.test(name) ? `${name}s` : name;
}

function nameStack(card: Card | undefined, id: string, count: number): string {
  if (id === FACE_DOWN) return counted(count, 'card');
  if (!card) return `“${id}”`;
  if (card.kind === 'artifact' && count === 1) return card.name;
  return `${count} ${card.kind === 'creature' && count > 1 ? pluralOf(card.name) : card.name}`;
}

/** Such as "2 Hordes, 1 Food and Dawn Blade". */
export function nameCards({ cards }: Pick<ContentIndex, 'cards'>, pile: Pile): string {
  const order = [...cards.keys()];
  const stacks = [...Map.groupBy(pile, (id) => id)]
    .sort(([one], [other]) => order.indexOf(one) - order.indexOf(other))
    .map(([id, { length }]) => nameStack(cards.get(id), id, length));
  return listed(stacks) || 'nothing';
}

/** Such as "Bows first, then Hordes". */
export function nameOrder({ cards }: Pick<ContentIndex, 'cards'>, order: Pile): string {
  const names = order.flatMap((id) => cards.get(id)?.name ?? []).map(pluralOf);
  return names.map((name, at) => (at === 0 ? `${name} first` : `then ${name}`)).join(', ');
}

export function describeArtifact({ attack, against, defense }: Artifact): string {
  const gains = sentences(
    defense > 0 && `${signed(defense)} Defense`,
    attack > 0 && `${signed(attack)} Attack${AGAINST[against]}`,
  );
  return gains.length > 0 ? `Your army has ${listed(gains)}.` : 'It does nothing in battle.';
}

export function describeBonus(bonus: Bonus, creatures: readonly Creature[]): string {
  const named = creatures.find(({ id }) => id === bonus.creature)?.name;
  const who = sentences(bonus.trait, named ?? 'creature').join(' ');
  return `Each ${who} has ${signed(bonus.attack)} Attack${AGAINST[bonus.against]}.`;
}

/** What a card's text is worked out from. */
export type CardContext = Pick<ContentIndex, 'creatures' | 'bonuses'>;

/** The rules text on a card's face. */
export function cardText(card: Card, { creatures, bonuses }: CardContext): string {
  if (card.kind === 'artifact') return describeArtifact(card);
  const own = bonuses.filter((bonus) => card.kind === 'creature' && bonusApplies(card, bonus));
  const lines = own
    .filter(({ attack }) => attack > 0)
    .map(({ name, attack, against }) => `${name}: ${signed(attack)} Attack${AGAINST[against]}.`);
  const buys = creatures.filter(({ cost }) => cost.includes(card.id)).map(({ name }) => name);
  const verb = card.kind === 'creature' ? 'Upgrades to' : 'Spent to build';
  return sentences(...lines, buys.length > 0 && `${verb} ${buys.join(' or ')}.`).join(' ');
}
