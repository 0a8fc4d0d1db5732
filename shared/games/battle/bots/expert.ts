import { canonicalJson, expertBot } from '#shared/kernel';
import type { Bot, SearchHelp, Seat } from '#shared/kernel';
import type { Battle, BattleTypes } from '../game';
import { checkInput } from '../rules/inputs';
import type { BattleView } from '../state';
import { BotContext } from './context';
import { judgementOf, type Offer } from './judgement';
import { Prospects } from './prospects';
import { rankOffers, tacticalBot } from './tactical';
import { TACTICAL, type Weights } from './weights';

export const EXPERT = {
  playouts: 24,
  /** How far a playout looks ahead. */
  ticks: 8,
  candidates: 6,
  /** The log-odds of winning that one point of `tactical`'s worth stands for. */
  point: 0.15,
  /** In log-odds. */
  noise: 0.5,
  tolerance: 0.003,
  tastes: TACTICAL,
};

/** Other tempers, whose moves lead to tiles that `tactical` would not pick. */
const TEMPERS: Weights[] = [
  { ...TACTICAL, caution: 0.5, approach: 0.3 },
  { ...TACTICAL, caution: 10, windupFear: 0.5, distanceKept: 0.3 },
];

/** The best legal offer of each kind, and where a bold and a wary hero would go. */
function shortlist({ lookup }: Battle, view: BattleView, seat: Seat): Offer[] {
  const isLegal = ({ input }: Offer): boolean => !checkInput(lookup, view, seat, input);
  const all = rankOffers(lookup, view, seat, EXPERT.tastes, true);
  const kinds = new Map<string, Offer>();
  for (const offer of all) {
    const kind = canonicalJson({ ...offer.input, to: null });
    if (kinds.size < EXPERT.candidates && !kinds.has(kind) && isLegal(offer))
      kinds.set(kind, offer);
  }
  const moves = TEMPERS.flatMap((weights) => {
    const wanted = rankOffers(lookup, view, seat, weights).find(({ input }) => 'to' in input);
    const key = wanted && JSON.stringify(wanted.input);
    return all.find(({ input }) => 'to' in input && JSON.stringify(input) === key) ?? [];
  });
  return [...new Set([...kinds.values(), ...moves.filter(isLegal)])];
}

export function searchHelp(battle: Battle, view: BattleView, seat: Seat): SearchHelp<BattleTypes> {
  const prospects = new Prospects(judgementOf(new BotContext(battle.lookup, view, seat, TACTICAL)));
  const chance = prospects.chanceToWin(view);
  const slope = chance * (1 - chance);
  const candidates = shortlist(battle, view, seat).map(({ input, worth }) => ({
    input,
    prior: worth * EXPERT.point * slope,
  }));
  return {
    ...(candidates.length > 0 && { candidates }),
    playouts: EXPERT.playouts,
    policy: tacticalBot(battle, EXPERT.tastes),
    isFarEnough: ({ now, pending }) => now >= view.now + EXPERT.ticks && pending.length === 0,
    value: (state) => prospects.chanceToWin(state),
    noise: EXPERT.noise * slope,
    tolerance: EXPERT.tolerance,
  };
}

export function battleExpert(battle: Battle): Bot<BattleTypes> {
  return expertBot(battle, (view, seat) => searchHelp(battle, view, seat));
}
