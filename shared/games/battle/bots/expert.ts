import { expertBot, type Bot, type SearchHelp, type Seat } from '#shared/kernel';
import type { Battle, BattleTypes } from '../game';
import { checkInput } from '../rules/inputs';
import type { BattleInput } from '../schema';
import type { BattleView } from '../state';
import { BotContext } from './context';
import { judgementOf, type Offer } from './judgement';
import { Prospects } from './prospects';
import { rankOffers, tacticalBot } from './tactical';
import { TACTICAL, type Weights } from './weights';

const PLAYOUTS = 32;
/** How far a playout goes, in rotations. A longer one costs more and plays no better. */
const HORIZON = 0.75;
/** How many kinds of input are searched. */
const KINDS = 6;
/** In log-odds of a win: one point of `tactical`'s worth, and the luck of one playout. */
const [POINT, NOISE] = [0.15, 0.5];
/** It does not search for a smaller gain in the chance to win, so a safe position is quick. */
const TOLERANCE = 0.003;

const HASTY: Weights = { ...TACTICAL, isHasty: true };
/** A bold and a wary hero, who go to tiles that `tactical` would not. */
const TEMPERS: Weights[] = [
  { ...HASTY, caution: 0.5, approach: 0.3 },
  { ...HASTY, caution: 10, windupFear: 0.5, distanceKept: 0.3 },
];

/** Inputs of one kind differ only in their tile. */
function kindOf(input: BattleInput): string {
  if (input.type !== 'action') return input.type === 'reaction' ? input.reaction : input.type;
  const { action, target, part, item, slot, options } = input;
  return [action, target, part, item, slot, options].join();
}

function tileOf({ input }: Offer): string | undefined {
  return 'to' in input ? input.to?.join() : undefined;
}

/** The best legal offer of each of the best kinds, and the move of each temper. */
function shortlist(context: BotContext): Offer[] {
  const { lookup, view, me, memory } = context;
  const seat = me.id;
  const isLegal = ({ input }: Offer): boolean => !checkInput(lookup, view, seat, input);
  const all = rankOffers(context, true);
  const kinds = new Map<string, Offer>();
  for (const offer of all) {
    const kind = kindOf(offer.input);
    if (!kinds.has(kind) && isLegal(offer)) kinds.set(kind, offer);
    if (kinds.size === KINDS) break;
  }
  const moves = TEMPERS.flatMap((weights) => {
    const wanted = rankOffers(new BotContext(lookup, view, seat, weights, memory)).find(tileOf);
    if (!wanted) return [];
    const [kind, tile] = [kindOf(wanted.input), tileOf(wanted)];
    return all.find((offer) => tileOf(offer) === tile && kindOf(offer.input) === kind) ?? [];
  });
  return [...new Set([...kinds.values(), ...moves.filter(isLegal)])];
}

/** `tactical` names the candidates, and plays each on in haste, by what it worked out here. */
export function searchHelp(
  battle: Battle,
  view: BattleView,
  seat: Seat,
  rotations = HORIZON,
): SearchHelp<BattleTypes> & { value(state: BattleView): number } {
  const { lookup } = battle;
  const context = new BotContext(lookup, view, seat, TACTICAL);
  const prospects = new Prospects(judgementOf(context));
  const chance = prospects.chanceToWin(view);
  // How much of the chance to win one of log-odds is here.
  const slope = chance * (1 - chance);
  const candidates = shortlist(context).map(({ input, worth }) => ({
    input,
    prior: worth * POINT * slope,
  }));
  const horizon = view.now + rotations * lookup.rules.wheel.segments;
  return {
    ...(candidates.length > 0 && { candidates }),
    playouts: PLAYOUTS,
    policy: tacticalBot(battle, HASTY, context.memory),
    isFarEnough: ({ now, pending }) => now >= horizon && pending.length === 0,
    value: (state) => prospects.chanceToWin(state),
    noise: NOISE * slope,
    tolerance: TOLERANCE,
  };
}

export function battleExpert(battle: Battle): Bot<BattleTypes> {
  return expertBot(battle, (view, seat) => searchHelp(battle, view, seat));
}
