import { sumOf, type Random } from '#shared/kernel';
import { copies, joined, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import { casualties, type ArmyResult } from '../rules/casualties';
import { compareForces, forceOf, type Force } from '../rules/strength';
import type { Player, KingdomsState } from '../state';
import { wholeArmy } from './plain';
import { estimateHand } from './hand-estimate';
import { cardsValue } from './evaluation';

/** Past this many possible armies, it weighs a sample of them. */
const MOST_ARMIES = 150;
/** In points. Random noise on each army's value, so that the bot is not predictable. */
const NOISE = 0.15;
/** The chance that a rival fields everything: when ahead of all, in a duel, or among more. */
const ALL_IN = { ahead: 0.9, inDuel: 0.55, inCrowd: 0.3 };

/** An army that a rival may field. */
interface Threat {
  force: Force;
  chance: number;
}

function possibleArmies(rules: ContentIndex, hand: Pile, random: Random): Pile[] {
  const stacks = rules.stacksOf(hand).filter(({ card }) => card.kind === 'creature');
  let armies: Pile[] = [[]];
  for (const { card, count } of stacks) {
    const shares = Array.from({ length: count + 1 }, (_, taken) => copies(card.id, taken));
    armies = armies.flatMap((army) => shares.map((share) => [...army, ...share]));
    if (armies.length <= MOST_ARMIES) continue;
    armies = [[], ...random.shuffled(armies).slice(0, MOST_ARMIES), armies.at(-1)!];
  }
  return armies.filter((army) => army.length > 0);
}

/** Two likely armies for each rival: all its cards, or its best creature with its artifacts. */
function threatsTo(rules: ContentIndex, view: KingdomsState, { seat }: Player): Threat[][] {
  const fullest = view.players.flatMap((player) => {
    const army = wholeArmy(rules, estimateHand(rules, view, player));
    return army.length > 0 ? { player, army, force: forceOf(rules, army) } : [];
  });
  return fullest
    .filter(({ player }) => player.seat !== seat)
    .map(({ player, army, force }) => {
      const others = fullest.filter((other) => other.player !== player);
      const isAhead = others.every((other) => compareForces(force, other.force) > 0);
      const chance = isAhead ? ALL_IN.ahead : others.length > 1 ? ALL_IN.inCrowd : ALL_IN.inDuel;
      const [champion] = rules.creaturesIn(army).sort((one, other) => other.attack - one.attack);
      const token = [champion!, ...rules.artifactsIn(army)].map(({ id }) => id);
      return [
        { force, chance },
        { force: forceOf(rules, token), chance: 1 - chance },
      ];
    });
}

function chanceAgainstAll(rivals: Threat[][], succeeds: (enemy: Force) => boolean): number {
  let chance = 1;
  for (const threats of rivals) {
    chance *= sumOf(threats, (threat) => (succeeds(threat.force) ? threat.chance : 0));
  }
  return chance;
}

/** Armies by their expected prize minus losses, the best first. Artifacts are always included. */
export function rankArmies(
  rules: ContentIndex,
  view: KingdomsState,
  player: Player,
  random: Random,
): Pile[] {
  const left = rules.ruleset.turns - view.turn;
  const artifacts = rules.artifactsIn(player.hand).map(({ id }) => id);
  const rivals = threatsTo(rules, view, player);
  // Winning also denies the prize to a rival.
  const denial = 1 + 1 / (view.players.length - 1);
  const prize = denial * (rules.ruleset.score.battle + cardsValue(rules, view.prizes, left));

  const armies = possibleArmies(rules, player.hand, random).map((creatures) => {
    const army = joined(creatures, artifacts);
    const force = forceOf(rules, army);
    const losses = (result: ArmyResult): number =>
      cardsValue(rules, casualties(rules.formula, creatures, result), left);
    const wins = chanceAgainstAll(rivals, (enemy) => compareForces(force, enemy) > 0);
    const holds = chanceAgainstAll(rivals, (foe) => force.defense >= foe.strength[force.makeup]);
    const defeat = losses(holds === 1 ? 'held' : 'beaten');
    const value = wins * (prize - losses('won')) - (1 - wins) * defeat + NOISE * random.fraction();
    return { army, value };
  });
  return armies.sort((one, other) => other.value - one.value).map(({ army }) => army);
}
