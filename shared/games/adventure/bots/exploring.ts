import { sumOf, type Random } from '#shared/kernel';
import type { AdventureView, Option } from '../view';
import type { Move } from './fighting';

/** Outside fights, a hero below this share of hit points is healed with an item. */
const HEAL_THRESHOLD = 0.5;

/** Scores a choice as a careful, curious player would. */
function choiceValue({ heroes }: AdventureView, { kind, chance, repeated }: Option): number {
  const health = sumOf(heroes, ({ hp, maxHp }) => hp / maxHp) / heroes.length;
  const odds = chance ?? 0.8;
  if (repeated) return 0.05;
  if (kind === 'talk' || kind === 'look') return 4 * odds;
  if (kind === 'rest') return health < 0.75 ? 8 : 0.5;
  return kind === 'fight' ? odds / 2 : odds;
}

/**
 * The bot cannot read the story, so it weighs each choice's kind and odds, with some randomness.
 */
export function exploringMoves(
  view: AdventureView,
  options: readonly Option[],
  random: Random,
): Move[] {
  return options.flatMap((option): Move[] => {
    if (option.input) {
      return [{ input: option.input, value: choiceValue(view, option) * random.fraction() }];
    }
    return option.targets.map(({ id, input }) => {
      const { hp, maxHp } = view.heroes.find((hero) => hero.id === id)!;
      return { input, value: hp < maxHp * HEAL_THRESHOLD ? 100 - hp / maxHp : -1 };
    });
  });
}
