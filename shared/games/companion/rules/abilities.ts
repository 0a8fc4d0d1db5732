import { takeCard } from '#shared/tabletop/deck';
import { abilityCard, abilityCards } from '../content-index';
import type { AbilityPile } from '../state';
import { monsterFigures } from './figures';
import { monsterGroupId, monsterGroups } from './order';
import type { Play } from './play';

function pileFor({ lookup, state }: Play, monster: string): AbilityPile {
  let pile = state.abilities.find((other) => other.monster === monster);
  if (!pile) {
    pile = { monster, left: [...abilityCards(lookup, monster).keys()], drawn: [], marked: false };
    state.abilities.push(pile);
  }
  return pile;
}

/** Each monster type in play that has no card draws one. Returns the types that drew. */
export function drawAbilities(play: Play, late: boolean): string[] {
  const { lookup, state, context } = play;
  const holding = monsterGroups(state).map(({ type }) => type);
  const inPlay = new Set(
    monsterFigures(state).flatMap(({ type, dormant }) => (dormant ? [] : type)),
  );
  const drawing = [...inPlay].filter((type) => !holding.includes(type));
  for (const type of drawing) {
    const pile = pileFor(play, type);
    const card = takeCard(pile, context.random(`abilities:${type}`));
    const { initiative, shuffle } = abilityCard(lookup, type, card);
    pile.drawn.push(card);
    pile.marked = shuffle;
    state.groups.push({
      kind: 'monster',
      id: monsterGroupId(type),
      name: lookup.monsters.get(type).name,
      initiative,
      precedence: 0,
      type,
      card,
      late,
      paid: [],
      gainers: null,
      infusions: [],
    });
    context.emit({ type: 'card-drawn', monster: type, card });
  }
  return drawing;
}

/** Puts this round's card back, and shows another in its place. */
export function replaceCard(play: Play, monster: string, card: number): void {
  const group = monsterGroups(play.state).find(({ type }) => type === monster);
  if (!group) return;
  const pile = pileFor(play, monster);
  const { initiative, shuffle } = abilityCard(play.lookup, monster, card);
  pile.left = [...pile.left, group.card].filter((other) => other !== card);
  pile.drawn = [...pile.drawn.filter((other) => other !== card && other !== group.card), card];
  pile.marked = shuffle;
  Object.assign(group, { card, initiative, paid: [], gainers: null, infusions: [] });
  play.context.emit({ type: 'card-drawn', monster, card });
}
