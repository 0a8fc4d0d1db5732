import { counted, Futures, percent, search, sumOf, type Random, type Seat } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { wordsOf } from '../content/machine';
import type { Battle } from '../game';
import { countBeads } from '../rules/beads';
import { findCreature, isFoe } from '../rules/creatures';
import type { BattleInput } from '../schema';
import type { BattleView, Creature } from '../state';
import { searchHelp } from './expert';
import { ODDS } from './prospects';

export interface Advice {
  input: BattleInput;
  /** One sentence on how it compares with the next best thing to do. */
  why: string;
}

/** A person waits for one hint, so it may cost far more than a simulated move. */
const PLAYOUTS = 160;
/** In how many futures the advice and its rival are compared. */
const COMPARED = 50;
/** In log-odds of a win. A smaller gain is not given as a reason. */
const LEAST_GAIN = 0.05;

/** A difference of fewer standard errors may be luck. */
const CLEAR = 2;

/** Something that a player can check against the board, and about what one of it is worth. */
interface Reason {
  measure(before: BattleView, after: BattleView): number;
  worth: number;
  words(own: number, others: number, rival: string): string;
}

function total(view: BattleView, amount: (creature: Creature) => number | boolean): number {
  return sumOf(view.creatures, (one) => Number(amount(one)));
}

function brokenParts(one: Creature): number {
  return one.kind === 'monster' ? Object.values(one.parts ?? {}).filter((hp) => !hp).length : 0;
}

const about = (amount: number): string => String(Number(amount.toFixed(1)));

const REASONS: Reason[] = [
  {
    measure: (_, { ending }) => Number(ending === 'victory'),
    worth: 3,
    words: (own, others, rival) =>
      `It wins within a rotation ${percent(own)} of the time, against ${percent(others)} after ${rival}.`,
  },
  {
    measure: (before, after) =>
      Number(
        after.creatures.some(
          (one) => !isFoe(one) && one.defeated && !findCreature(before, one.id)?.defeated,
        ),
      ),
    worth: -3,
    words: (own, others, rival) =>
      `A hero falls within a rotation ${percent(own)} of the time, against ${percent(others)} after ${rival}.`,
  },
  {
    measure: (_, after) => total(after, (one) => !isFoe(one) && one.hp),
    worth: 0.45,
    words: (own, others, rival) =>
      `A rotation later the party has about ${about(own)} HP, against ${about(others)} after ${rival}.`,
  },
  {
    measure: (before, after) =>
      total(before, (one) => isFoe(one) && one.hp - (findCreature(after, one.id)?.hp ?? 0)),
    worth: 0.4,
    words: (own, others, rival) =>
      `Within a rotation the party deals about ${about(own)} damage, against ${about(others)} after ${rival}.`,
  },
  {
    measure: (before, after) => Number(total(after, brokenParts) > total(before, brokenParts)),
    worth: 1,
    words: (own, others, rival) =>
      `A part breaks within a rotation ${percent(own)} of the time, against ${percent(others)} after ${rival}.`,
  },
  {
    measure: (_, after) => total(after, (one) => one.kind === 'hero' && countBeads(one.hand)),
    worth: ODDS.bead / 2,
    words: (own, others, rival) =>
      `A rotation later the party holds about ${counted(Number(about(own)), 'bead')}, against ${about(others)} after ${rival}.`,
  },
];

const meanOf = (values: number[]): number => sumOf(values, (value) => value) / values.length;

/** How far the first list lies above the second, future by future; 0 if that may be luck. */
function clearLead(own: number[], others: number[]): number {
  const leads = own.map((value, future) => value - others[future]!);
  const lead = meanOf(leads);
  const error = Math.sqrt(meanOf(leads.map((one) => (one - lead) ** 2)) / (leads.length - 1));
  return Math.abs(lead) > CLEAR * error ? lead : 0;
}

function nameOf(lookup: ContentIndex, input: BattleInput): string {
  if (input.type === 'action') return lookup.actions.get(input.action).name;
  return wordsOf(input.type === 'reaction' ? input.reaction : input.type);
}

/** The expert's move, and the clearest way in which it does better than another kind of move. */
export function advise(battle: Battle, view: BattleView, seat: Seat, random: Random): Advice {
  const help = { ...searchHelp(battle, view, seat, 1), playouts: PLAYOUTS, tolerance: 0 };
  const input = search(battle, view, seat, random, help);
  if (input.type === 'keep') return { input, why: 'These beads pay for the most attacks.' };
  const name = (one: BattleInput): string => nameOf(battle.lookup, one);
  const rival = help.candidates?.find((other) => name(other.input) !== name(input))?.input;
  if (!rival) return { input, why: 'Nothing else would help.' };

  const futures = new Futures(battle, view, seat, random, help);
  const [own = [], others = []] = [input, rival].map((first) =>
    Array.from({ length: COMPARED }, (_, future) => futures.playOut(first, future)),
  );
  if (own.every(({ ending, now }) => ending === 'victory' && now === view.now)) {
    return { input, why: 'It wins the fight at once.' };
  }
  const isBetter = clearLead(own.map(help.value), others.map(help.value)) > 0;
  let best = {
    gain: LEAST_GAIN,
    why: isBetter
      ? `It leaves the party better placed than ${name(rival)} does.`
      : `It is close: ${name(rival)} does about as well.`,
  };
  for (const { measure, worth, words } of REASONS) {
    const [mine = [], theirs = []] = [own, others].map((ends) =>
      ends.map((end) => measure(view, end)),
    );
    const gain = worth * clearLead(mine, theirs);
    if (gain > best.gain) best = { gain, why: words(meanOf(mine), meanOf(theirs), name(rival)) };
  }
  return { input, why: best.why };
}
