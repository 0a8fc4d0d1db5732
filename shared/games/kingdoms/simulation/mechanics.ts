import type { Mechanic } from '#shared/simulation/mechanics';
import type { ContentIndex } from '../content-index';

/** The bonuses, artifacts and upgrades of a ruleset. An artifact without its powers still scores. */
export function kingdomsMechanics({ bonuses, cards, upgrades, decks }: ContentIndex): Mechanic[] {
  const powerless = <Item extends { id: string; name: string }>(
    kind: string,
    list: string,
    item: Item,
  ): Mechanic => {
    const value = { ...item, attack: 0, defense: 0 };
    return { kind, id: item.id, name: item.name, items: [{ kind: list, value }] };
  };
  return [
    ...bonuses.map((bonus) => powerless('bonus', 'bonuses', bonus)),
    ...[...cards.values()]
      .filter(({ kind }) => kind === 'artifact')
      .map((card) => ({
        ...powerless('artifact', 'artifacts', card),
        name: `the powers of ${card.name}`,
        counter: card.id,
      })),
    ...upgrades.map(({ id, name }) => {
      const value = {
        ...decks,
        supply: decks.supply.map((pile) => (pile.card === id ? { ...pile, count: 0 } : pile)),
      };
      return { kind: 'upgrade', id, name, items: [{ kind: 'decks', value }], counter: id };
    }),
  ];
}
