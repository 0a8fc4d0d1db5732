import type { Build } from '../..';
import type { Card, Deck, Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { actionCards, itemCards, weaponCards } from '../gear-cards';
import { monsterCards } from '../monsters';
import type { Selection } from '../selection';
import type { Fight } from './fight';
import { gearOf, ownActionsOf } from './needs';

const DECKS = { weapons: weaponCards, items: itemCards, actions: actionCards };

function cardsIn(sections: Section[]): Card[] {
  return sections.flatMap((section) => (section.type === 'cards' ? section.cards : []));
}

/** The gear and own actions of some heroes, with a copy for each use. */
export function heroDeck(
  selection: Selection,
  options: PrintOptions,
  name: string,
  builds: Build[],
): Deck {
  const { lookup } = selection;
  const gear = builds.flatMap(gearOf);
  const actions = builds.flatMap((build) => ownActionsOf(lookup, build));
  const cards = (['weapons', 'items', 'actions'] as const).flatMap((kind) => {
    const uses = Map.groupBy(kind === 'actions' ? actions : gear, (id) => id);
    return [...uses].flatMap(([id, { length: copies }]) => {
      const item = lookup[kind].find(id);
      const chosen = { ...selection.chosen, [kind]: item ? [item] : [] };
      // A weapon's back only repeats its action cards.
      const made = cardsIn(DECKS[kind]({ ...selection, chosen }, options));
      return made.map(({ back: _back, ...card }) => ({ ...card, copies }));
    });
  });
  return { type: 'cards', deck: name, icon: 'knapsack', cards };
}

export function monsterDeck(
  selection: Selection,
  options: PrintOptions,
  { monsters }: Fight,
): Deck {
  const chosen = { ...selection.chosen, monsters: monsters.map((one) => one.monster.definition) };
  const cards = cardsIn(monsterCards({ ...selection, chosen }, options));
  return {
    type: 'cards',
    deck: 'Monsters',
    icon: 'horned-skull',
    cards: cards.map((card) => ({ ...card, copies: 1 })),
  };
}
