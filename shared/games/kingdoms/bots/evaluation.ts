import { sumOf } from '#shared/kernel';
import { holds, joined, missingFrom, without, type Pile } from '../piles';
import type { Card, ContentIndex } from '../content-index';
import { forceOf, MAKEUPS } from '../rules/strength';
import type { KingdomsState } from '../state';

/** In points, for each battle still to come. */
const STRENGTH = 0.16;
const DEFENSE = 0.02;
/** The share of an upgrade's gain that a hand one card short of it is credited with. */
const ALMOST = 0.3;
/** A small value, so that the bot does not give resources away. */
const RESOURCE_VALUE = 0.02;

export function battleValue(strength: number, defense: number): number {
  return strength * STRENGTH + defense * DEFENSE;
}

const battleValues = new WeakMap<Card, number>();

function inBattle(rules: ContentIndex, card: Card): number {
  let worth = battleValues.get(card);
  if (worth === undefined) {
    const { strength, defense } = forceOf(rules, [card.id]);
    const usual = sumOf(MAKEUPS, (enemy) => strength[enemy]) / MAKEUPS.length;
    battleValues.set(card, (worth = battleValue(usual, defense)));
  }
  return worth;
}

/** What cards add to the final score, and to the battles that are left. */
export function cardsValue(rules: ContentIndex, cards: Pile, battlesLeft: number): number {
  const { score } = rules.ruleset;
  return sumOf(cards, (id) => {
    const card = rules.card(id);
    if (card.kind === 'resource') return RESOURCE_VALUE;
    const points = card.kind === 'artifact' ? score.artifact : card.attack / score.attack_per_point;
    return points + battlesLeft * inBattle(rules, card);
  });
}

/** A hand's value after making every affordable upgrade, the best first. */
export function handPotential(rules: ContentIndex, view: KingdomsState, hand: Pile): number {
  const left = rules.ruleset.turns - view.turn;
  const upgrades = rules.upgrades
    .map(({ id, cost }) => {
      const gain = cardsValue(rules, [id], left + 1) - cardsValue(rules, cost, left + 1);
      return { id, cost, gain };
    })
    .filter(({ gain }) => gain > 0)
    .sort((one, other) => other.gain - one.gain);
  let [cards, { supply }] = [hand, view];
  for (const { id, cost } of upgrades) {
    while (supply.includes(id) && holds(cards, cost)) {
      cards = joined(without(cards, cost), [id]);
      supply = without(supply, [id]);
    }
  }
  const near = upgrades.find(
    ({ id, cost }) => left > 0 && supply.includes(id) && missingFrom(cards, cost).length === 1,
  );
  return cardsValue(rules, cards, left + 1) + ALMOST * (near?.gain ?? 0);
}
