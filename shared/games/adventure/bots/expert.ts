import { sumOf, type SearchHelp } from '#shared/kernel';
import type { AdventureState } from '../state';
import type { AdventureTypes } from '../types';
import type { AdventureView } from '../view';
import { fightingMoves, resourceValue } from './fighting';

const PLAYOUTS = 32;
const CANDIDATES = 4;
/** What surviving a fight is worth, beside the share of the party's hit points that is left. */
const SURVIVAL = 1;

/** In hit points. `resource` is the worth of an item or a use of a limited feature. */
function reservesOf({ heroes, items }: AdventureState, resource: number): number {
  const spent = sumOf(heroes, (hero) => sumOf(Object.values(hero.spent), (uses) => uses));
  return sumOf(heroes, ({ hp }) => hp) + resource * (items.length - spent);
}

/** Plays to the end of the fight, and counts what the party has left for the next. */
export function fightHelp(view: AdventureView): SearchHelp<AdventureTypes> {
  const fullHp = sumOf(view.heroes, ({ maxHp }) => maxHp);
  const resource = resourceValue(view);
  const open = view.options.filter(({ reason }) => reason === null);
  const moves = fightingMoves(view, open).sort((a, b) => b.value - a.value || 0);
  const isWon = ({ victory }: AdventureState): boolean => victory !== null;
  return {
    candidates: moves
      .slice(0, CANDIDATES)
      .map(({ input, value }) => ({ input, prior: Math.min(value / fullHp, 1) })),
    playouts: PLAYOUTS,
    noise: 0.15,
    isFarEnough: (state) => isWon(state) || state.event !== view.state.event,
    value: (state) => (isWon(state) ? SURVIVAL + reservesOf(state, resource) / fullHp : 0),
  };
}
