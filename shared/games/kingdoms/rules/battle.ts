import { refuse, sumOf, type Refusal, type Seat } from '#shared/kernel';
import { missingFrom, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import type { ArmyReport, Battle, Clash, Player, KingdomsState } from '../state';
import { nameCards } from '../text/cards';
import { casualties, casualtyCount, type ArmyResult } from './casualties';
import { compareForces, forceOf, sideOf } from './strength';

export function checkArmy(rules: ContentIndex, { hand }: Player, cards: Pile): Refusal | null {
  const missing = missingFrom(hand, cards);
  if (missing.length > 0) {
    return refuse(`An army comes from your hand, and you lack ${nameCards(rules, missing)}.`);
  }
  const resource = cards.map((id) => rules.card(id)).find(({ kind }) => kind === 'resource');
  if (resource) return refuse(`Only creatures and artifacts fight, and not ${resource.name}.`);
  const isEmptyHanded = cards.length > 0 && rules.creaturesIn(cards).length === 0;
  return isEmptyHanded ? refuse('An army needs a creature to carry its artifacts.') : null;
}

const TIE_BREAKS = [
  ['clashes', 'clashesWon'],
  ['strength', 'strength'],
  ['defense', 'defense'],
] as const;

function decideWinner(armies: ArmyReport[]): Pick<Battle, 'winner' | 'decidedBy'> {
  const [first, second] = armies;
  if (!first) return { winner: null, decidedBy: 'no_armies' };
  if (!second) return { winner: first.seat, decidedBy: 'unopposed' };
  let leaders = armies;
  for (const [decidedBy, key] of TIE_BREAKS) {
    const best = Math.max(...leaders.map((army) => army[key]));
    leaders = leaders.filter((army) => army[key] === best);
    if (leaders.length === 1) return { winner: leaders[0]!.seat, decidedBy };
  }
  return { winner: null, decidedBy: 'tie' };
}

/** Each of the seat's clashes, with its own side first. */
export function sidesOf(clashes: Clash[], seat: Seat): Clash['sides'][] {
  return clashes.flatMap(({ sides: [one, other] }): Clash['sides'][] => {
    if (one.seat === seat) return [[one, other]];
    return other.seat === seat ? [[other, one]] : [];
  });
}

/** Computes the battle's result from the committed armies, without changing the state. */
export function resolveBattle(
  rules: ContentIndex,
  { turn, prizes, players }: Pick<KingdomsState, 'turn' | 'prizes'> & { players: ArmyPanel[] },
): Battle {
  const fielded = players
    .filter(({ army }) => army.length > 0)
    .map(({ seat, army }) => ({ seat, cards: army, force: forceOf(rules, army) }));
  const clashes = fielded.flatMap((one, at) =>
    fielded.slice(at + 1).map((other): Clash => {
      const lead = compareForces(one.force, other.force);
      return {
        sides: [
          sideOf(one.seat, one.force, other.force),
          sideOf(other.seat, other.force, one.force),
        ],
        winner: lead === 0 ? null : (lead > 0 ? one : other).seat,
      };
    }),
  );
  const armies = fielded.map(({ seat, cards, force }): ArmyReport => {
    const clashesWon = clashes.filter(({ winner }) => winner === seat).length;
    const strength = sumOf(sidesOf(clashes, seat), ([own]) => own.strength);
    return { seat, cards, clashesWon, strength, defense: force.defense, lost: [], spared: 0 };
  });
  const verdict = decideWinner(armies);

  for (const army of clashes.length > 0 ? armies : []) {
    const threat = Math.max(...sidesOf(clashes, army.seat).map(([, enemy]) => enemy.strength));
    const defeat: ArmyResult = army.defense >= threat ? 'held' : 'beaten';
    const hasWon = army.seat === verdict.winner;
    const creatures = rules.creaturesIn(army.cards).map(({ id }) => id);
    army.lost = casualties(rules.formula, creatures, hasWon ? 'won' : defeat);
    if (hasWon) continue;
    army.spared = casualtyCount(rules.formula, creatures.length, 'beaten') - army.lost.length;
  }
  return { turn, prizes, armies, clashes, ...verdict };
}

type ArmyPanel = Pick<Player, 'seat' | 'army'>;
