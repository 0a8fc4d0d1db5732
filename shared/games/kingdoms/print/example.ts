import { describeClash, describeStrength, joined, nameCards } from '..';
import { resolveBattle, type ContentIndex } from '..';
import { point } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';

/** A battle between the first two upgrades, fought by the real rules. */
export function workedBattle(rules: ContentIndex): Block[] {
  const recruit = rules.decks.hordes[0]?.card;
  const [first, second] = rules.upgrades.map(({ id }) => id);
  if (!recruit || !first || !second) return [];
  const players = [
    { seat: 'Lion', name: 'Lion', army: joined([recruit, recruit, first, first]) },
    { seat: 'Eagle', name: 'Eagle', army: joined([recruit, recruit, second]) },
  ];
  const { armies, clashes } = resolveBattle(rules, { turn: 1, prizes: [], players });
  const [clash] = clashes;
  const blocks = [
    ...armies.map(({ seat, cards }, at) =>
      point(
        seat,
        `fields ${nameCards(rules, cards)}: ${describeStrength(rules, clash!.sides[at]!)}.`,
      ),
    ),
    point('Result.', [
      describeClash({ players }, clash!),
      ...armies.map(({ seat, lost }) => `${seat} loses ${nameCards(rules, lost)}.`),
    ]),
  ];
  return [{ type: 'aside', title: 'Example', blocks }];
}
