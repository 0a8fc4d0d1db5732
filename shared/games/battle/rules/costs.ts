import { listed, refuse, type Refusal } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { conditionName, describeCost } from '../content/formula-text';
import { NO_BEADS } from '../content/machine';
import {
  BEADS,
  type Bead,
  type BeadCounts,
  type Cost,
  type CostBead,
  type Pay,
  type StackCounts,
} from '../schema';
import type { Creature } from '../state';
import { countBeads, discardFromHand, lackingBead, without } from './beads';
import { removeStacks, stacksOf } from './conditions';
import type { Play } from './play';

/** One exact way to pay. It can be given as an input's `pay`. */
export interface Payment {
  beads: Bead[];
  spends: StackCounts;
}

interface Total {
  beads: CostBead[];
  spends: StackCounts;
}

/** Bounds the search where many costs each have several ways. */
const MOST_WAYS = 100;
const NOTHING: Payment = { beads: [], spends: {} };

function handOf(payer: Creature): BeadCounts {
  return payer.kind === 'hero' ? payer.hand : NO_BEADS;
}

function countIn(spends: StackCounts, id: string): number {
  return Object.hasOwn(spends, id) ? spends[id]! : 0;
}

function summed(a: Total, { beads = [], spends }: Cost): Total {
  const more = Object.entries(spends ?? {}).map(
    ([id, count]) => [id, countIn(a.spends, id) + count] as const,
  );
  return { beads: [...a.beads, ...beads], spends: { ...a.spends, ...Object.fromEntries(more) } };
}

/** The id of a condition of which the payer has too few stacks, if there is one. */
function lackingStacks(payer: Creature, spends: StackCounts | undefined): string | undefined {
  return spends && Object.keys(spends).find((id) => stacksOf(payer, id) < spends[id]!);
}

function keyOf({ beads, spends }: Total): string {
  return JSON.stringify([beads.toSorted(), Object.entries(spends).sort()]);
}

/** Each total with each way, keeping the different ones that the payer can afford. */
function extended(
  payer: Creature,
  totals: Total[],
  waysOf: (total: Total) => readonly Cost[],
  reserved: Cost,
): Total[] {
  const all = totals
    .flatMap((total) => waysOf(total).map((way) => summed(total, way)))
    .filter((total) => {
      const { beads, spends } = summed(total, reserved);
      return !lackingBead(handOf(payer), beads) && lackingStacks(payer, spends) === undefined;
    });
  return all.length < 2
    ? all
    : [...new Map(all.map((one) => [keyOf(one), one])).values()].slice(0, MOST_WAYS);
}

function totalsOf(payer: Creature, costs: readonly Cost[], reserved: Cost): Total[] {
  return costs.reduce<Total[]>(
    (totals, cost) => extended(payer, totals, () => [cost, ...(cost.or ?? [])], reserved),
    [NOTHING],
  );
}

const colouredOf = ({ beads }: Total): Bead[] => beads.filter((bead) => bead !== 'any');

/**
 * Every way to pay all of these costs and still have `reserved`. The printed cost comes first,
 * with `any` paid from the colour most held.
 */
export function waysToPay(payer: Creature, costs: readonly Cost[], reserved: Cost = {}): Payment[] {
  const hand = handOf(payer);
  const spare = ({ beads }: Total, bead: Bead): number =>
    hand[bead] - beads.filter((other) => other === bead).length;
  const colours = (total: Total): Cost[] =>
    BEADS.toSorted((a, b) => spare(total, b) - spare(total, a)).map((bead) => ({ beads: [bead] }));
  const ways = totalsOf(payer, costs, reserved).flatMap((total) => {
    let filled: Total[] = [{ ...total, beads: colouredOf(total) }];
    for (const bead of total.beads)
      if (bead === 'any') filled = extended(payer, filled, colours, reserved);
    return filled as Payment[];
  });
  return ways.length < 2 ? ways : [...new Map(ways.map((way) => [keyOf(way), way])).values()];
}

/** The first of `waysToPay`, found without a search, for costs that are only beads. Most are. */
function payInBeads(payer: Creature, costs: readonly Cost[]): Payment | undefined {
  const price = costs.length === 1 ? costs[0]!.beads : costs.flatMap(({ beads = [] }) => beads);
  if (!price?.length) return NOTHING;
  const hand = handOf(payer);
  if (lackingBead(hand, price)) return undefined;
  const beads = price.filter((bead) => bead !== 'any');
  const spare = (bead: Bead): number => hand[bead] - beads.filter((one) => one === bead).length;
  while (beads.length < price.length)
    beads.push(BEADS.reduce((most, bead) => (spare(bead) > spare(most) ? bead : most)));
  return { beads, spends: NOTHING.spends };
}

/** A list of beads is all that is paid, or else just those that stand for `any`. */
function matching(
  payer: Creature,
  costs: readonly Cost[],
  reserved: Cost,
  pay: Pay,
): Payment | undefined {
  const given = Array.isArray(pay) ? pay : pay.beads;
  const totals = totalsOf(payer, costs, reserved).filter(
    ({ spends }) =>
      Array.isArray(pay) || keyOf({ beads: [], spends }) === keyOf({ ...pay, beads: [] }),
  );
  const fits = (total: Total, beads: Bead[]): boolean =>
    beads.length === total.beads.length &&
    without(beads, colouredOf(total)) !== null &&
    !lackingBead(handOf(payer), [...beads, ...(reserved.beads ?? [])]);
  const whole = totals.find((total) => fits(total, given));
  if (whole) return { beads: given, spends: whole.spends };
  const rest = totals.find(
    (total) => given.length > 0 && fits(total, [...colouredOf(total), ...given]),
  );
  return rest && { beads: [...colouredOf(rest), ...given], spends: rest.spends };
}

function whyUnaffordable(
  lookup: ContentIndex,
  payer: Creature,
  what: string,
  costs: readonly Cost[],
  reserved: Cost,
): Refusal {
  if (costs.some(({ or }) => or?.length)) {
    const prices = costs.map((cost) => describeCost(lookup, cost)).filter(Boolean);
    return refuse(`${what} needs ${prices.join('; and ')}. ${payer.name} cannot pay that.`);
  }
  const { beads, spends } = [...costs, reserved].reduce<Total>(summed, NOTHING);
  const hand = handOf(payer);
  const bead = lackingBead(hand, beads);
  if (bead) {
    const price = describeCost(lookup, {
      beads: beads.filter((other) => bead === 'any' || other === bead),
    });
    const held = bead === 'any' ? countBeads(hand) : hand[bead];
    return refuse(`${what} needs ${price}, and ${payer.name} holds ${held || 'none'}.`);
  }
  const id = lackingStacks(payer, spends) ?? '';
  const price = `${countIn(spends, id)} ${conditionName(lookup, id)}`;
  return refuse(`${what} needs ${price}, and ${payer.name} has ${stacksOf(payer, id) || 'none'}.`);
}

/** The way to pay that `pay` names, or without it the first. `what` is named in a refusal. */
export function choosePayment(
  lookup: ContentIndex,
  payer: Creature,
  what: string,
  costs: readonly Cost[],
  pay?: Pay,
  reserved?: Cost,
): Payment | Refusal {
  const isSimple = !pay && !reserved && costs.every(({ spends, or }) => !spends && !or);
  const first = isSimple ? payInBeads(payer, costs) : waysToPay(payer, costs, reserved)[0];
  if (!first) return whyUnaffordable(lookup, payer, what, costs, reserved ?? {});
  if (!pay) return first;
  const given = describeCost(lookup, Array.isArray(pay) ? { beads: pay } : pay) || 'nothing';
  const price =
    listed(costs.map((cost) => describeCost(lookup, cost)).filter(Boolean)) || 'nothing';
  return (
    matching(payer, costs, reserved ?? {}, pay) ??
    refuse(`${payer.name} cannot pay for ${what} with ${given}: it costs ${price}.`)
  );
}

export function spendStacks(play: Play, payer: Creature, spends: StackCounts): void {
  removeStacks(play, payer, (id) => countIn(spends, id));
}

export function makePayment(play: Play, payer: Creature, { beads, spends }: Payment): void {
  if (payer.kind === 'hero') discardFromHand(play, payer, beads, true);
  if (spends !== NOTHING.spends) spendStacks(play, payer, spends);
}
