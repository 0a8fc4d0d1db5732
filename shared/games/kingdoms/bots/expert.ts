import { canonicalJson, type Random, type SearchHelp, type Seat } from '#shared/kernel';
import type { ContentIndex } from '../content-index';
import type { KingdomsTypes } from '../events';
import { joined } from '../piles';
import { checkInput } from '../rules/inputs';
import { scoreOf } from '../rules/score';
import type { KingdomsInput } from '../schema';
import { imagineState } from '../secrets';
import { battlesWon, openOffers, playerAt, type KingdomsState, type Player } from '../state';
import { rankArmies } from './army';
import { cardsValue } from './evaluation';
import { estimateHand } from './hand-estimate';
import { wholeArmy } from './plain';
import { tacticalInput } from './tactical';

/** A playout from the battle is one input long, and one from the build-up many times that. */
const PLAYOUTS = { battle: 160, build_up: 16, over: 0 };
/** How many of the armies that `tactical` likes best are searched. */
const ARMIES = 10;
/** A lead of this many points, and one more for each turn to come, is three quarters of a win. */
const CLEAR_LEAD = 1;
/** How often a rival is taken to field everything, whatever `tactical` would do. */
const RECKLESS = 0.15;
/** What the choice of `tactical` is given over the others at first. */
const HEAD_START = 0.03;

function alternatives(
  rules: ContentIndex,
  view: KingdomsState,
  seat: Seat,
  random: Random,
): KingdomsInput[] {
  const player = playerAt(view, seat);
  if (view.phase === 'battle') {
    const liked = rankArmies(rules, view, player, random).slice(0, ARMIES);
    const armies = [...liked, wholeArmy(rules, player.hand), []];
    return armies.map((cards) => ({ type: 'commit', cards: joined(cards) }));
  }
  const offer = openOffers(view).find(({ to }) => to === seat)?.id;
  if (offer) return (['accept', 'decline'] as const).map((type) => ({ type, offer }));
  const upgrades = rules.upgrades.map(({ id }) => ({ type: 'upgrade', creature: id }) as const);
  return [...upgrades, { type: 'ready' }];
}

/** Rivals hold the cards that they are known to have gained, and field what they likely would. */
function imagineRivals(
  rules: ContentIndex,
  view: KingdomsState,
  seat: Seat,
  random: Random,
): KingdomsState {
  const state = imagineState(rules, view, random);
  const dealt = joined(state.decks.resources, ...state.players.map(({ hand }) => hand));
  const resources = dealt.filter((id) => rules.card(id).kind === 'resource');
  for (const rival of state.players.filter((player) => player.seat !== seat)) {
    const offered = openOffers(view).flatMap(({ from, to, give }) =>
      from === rival.seat && to === seat ? give : [],
    );
    const known = [...offered, ...estimateHand(rules, view, rival), ...random.shuffled(resources)];
    rival.hand = joined(known.slice(0, rival.hand.length));
    if (state.phase !== 'battle') continue;
    const isReckless = random.fraction() < RECKLESS;
    const [army = []] = isReckless
      ? [wholeArmy(rules, rival.hand)]
      : rankArmies(rules, view, rival, random);
    Object.assign(rival, { ready: true, army: joined(army) });
  }
  // The cards of an offer between two rivals are face down, so it cannot be played on.
  state.offers = state.offers.filter(({ from, to }) => from === seat || to === seat);
  return state;
}

/** About the chance to win, by the lead over the best rival in points now and to come. */
function valueOf(rules: ContentIndex, state: KingdomsState, seat: Seat): number {
  const { turns, score } = rules.ruleset;
  const left = state.phase === 'over' ? 0 : turns - state.turn + 1;
  const pointsOf = (player: Player): number =>
    left === 0
      ? scoreOf(rules, state, player).total
      : battlesWon(state, player.seat) * score.battle + cardsValue(rules, player.hand, left);
  const rivals = state.players.filter((player) => player.seat !== seat);
  const lead = pointsOf(playerAt(state, seat)) - Math.max(...rivals.map(pointsOf));
  return 0.5 + (0.5 * lead) / (Math.abs(lead) + CLEAR_LEAD + left);
}

/** Plays to the end of this turn's battle. */
export function searchHelp(
  rules: ContentIndex,
  view: KingdomsState,
  seat: Seat,
  random: Random,
): SearchHelp<KingdomsTypes> {
  const all = [
    tacticalInput(rules, view, seat, random),
    ...alternatives(rules, view, seat, random),
  ];
  const legal = all.filter((input) => !checkInput(rules, view, seat, input));
  const inputs = [...new Map(legal.map((input) => [canonicalJson(input), input])).values()];
  return {
    candidates: inputs.map((input, at) => ({ input, prior: at === 0 ? HEAD_START : 0 })),
    playouts: PLAYOUTS[view.phase],
    noise: 0.2,
    isFarEnough: ({ turn }) => turn > view.turn,
    imagine: (secrets) => imagineRivals(rules, view, seat, secrets),
    value: (state) => valueOf(rules, state, seat),
  };
}
