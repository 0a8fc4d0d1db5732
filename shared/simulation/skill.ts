import { percent, sentences } from '#shared/kernel';
import { differenceOf, estimateWithin, type Estimate } from './statistics';

export const EXPERT = 'expert';

/** The bots of the skill ladder, the weakest first. A game need not have them all. */
export const RUNGS = ['random', 'plain', 'tactical', EXPERT] as const;
export type Rung = (typeof RUNGS)[number];

/** The expert is a hundred times slower than the others. */
export const EXPERT_RUNS = 200;

/** Several rates are compared, and looked at while they sharpen, so 95% would not be sure enough. */
const STRICT = 2.6;
const NEARLY_ALWAYS = 0.85;
const HARDLY_EVER = 0.15;
/** A gain that cannot be more than this is as good as none. */
const SMALL_GAIN = 0.12;

/** What the gaps between the bots mean. Nothing is said that the runs so far do not bear out. */
export function describeSkill(
  rates: Partial<Record<Rung, Estimate | null>>,
  noun: string,
): string[] {
  const [random, plain, tactical, expert] = RUNGS.map((rung) => {
    const rate = rates[rung];
    return rate && estimateWithin(STRICT, rate);
  });
  const always = (rate?: Estimate | null): boolean =>
    Boolean(rate && rate.interval[0] >= NEARLY_ALWAYS);
  const gap = (low?: Estimate | null, high?: Estimate | null) =>
    low && high && differenceOf(low, high);
  const points = ({ change }: { change: number }): string =>
    `${Math.round(Math.abs(change) * 100)} points`;

  if (always(random) && always(tactical))
    return [`Even random moves win: this ${noun} is trivial.`];
  if (always(plain) && always(tactical))
    return [`The plain bot wins without any tactics: this ${noun} is trivial.`];
  if (expert && expert.interval[1] <= HARDLY_EVER) {
    return [`Even the expert wins only ${percent(expert.rate)}: this ${noun} is all but hopeless.`];
  }
  const [basics, mastery] = [gap(plain ?? random, tactical), gap(tactical, expert)];
  const novice = plain ? 'plain' : 'random';
  const isFlat = (one: typeof basics): boolean => Boolean(one && one.interval[1] <= SMALL_GAIN);
  const pays = (one: typeof basics): boolean => Boolean(one && one.interval[0] > 0);
  return sentences(
    pays(basics) &&
      `Tactics pay: the tactical bot wins ${points(basics!)} more than the ${novice} one.`,
    !pays(basics) &&
      isFlat(basics) &&
      `The tactical bot gains little or nothing on the ${novice} one.`,
    pays(mastery) && `There is more to master: the expert gains another ${points(mastery!)}.`,
    always(expert ?? tactical) && `A good player will find this ${noun} easy.`,
    !pays(mastery) &&
      isFlat(mastery) &&
      !always(tactical) &&
      !always(expert) &&
      'The expert gains little or nothing on the tactical bot: from there on, luck decides.',
  );
}
