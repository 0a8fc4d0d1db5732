import { sumOf } from '#shared/kernel';
import { lookup } from '#tests/support/battle';

const IDLE = ['rest', 'defensive-stance', 'wait'].map((id) => lookup.actions.get(id).name);

/** Rest, Defensive Stance and Wait, as a share of the heroes' actions. A tutorial is exempt. */
export function idleTarget(label, tutorial, { actions }) {
  const uses = (list) => sumOf(list, ({ perFight }) => perFight);
  const idle = uses(actions.filter(({ name }) => IDLE.includes(name)));
  const value = (100 * idle) / uses(actions);
  return { name: `${label} idles`, value, unit: '%', atMost: tutorial ? undefined : 30 };
}

export function meanRotations({ rotations, runs }) {
  return sumOf(rotations.all, ([length, count]) => length * count) / runs;
}

export function storyTarget(label, { rate }) {
  return { name: `${label}: tactical wins Story`, value: 100 * rate, unit: '%', atLeast: 85 };
}
