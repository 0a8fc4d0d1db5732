import { pointAt, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import { bossOf, creatureAt, isFoe, standingMonsters } from '../rules/creatures';
import { holds } from '../rules/formulas';
import { scopeOf } from '../rules/stats';
import type { BattleView, Creature, Hero, Monster } from '../state';

/** What the goal asks of the party. */
export interface Aims {
  /** The monsters that must fall. */
  targets: readonly Monster[];
  /** The tiles that win when heroes stand on them. */
  exits: readonly Point[];
  /** Those whose fall loses the battle. */
  wards: readonly Creature[];
}

type Change = (creature: Creature) => Partial<Creature> | false | undefined;

const NONE = [] as const;
const FALLEN = { hp: 0, defeated: true };

function beaten({ parts }: Monster): Partial<Monster> {
  return { ...FALLEN, parts: parts && Object.fromEntries(Object.keys(parts).map((id) => [id, 0])) };
}

/** Finds what a goal's formulas want by trying them on imagined positions. */
function customAims(lookup: ContentIndex, view: BattleView, me: Hero): Aims {
  const { ground, goal, creatures } = view;
  const would = (test: string | undefined, ...changes: Change[]): boolean => {
    if (test === undefined) return false;
    const changed = creatures.map(
      (one) => Object.assign({ ...one }, ...changes.map((change) => change(one))) as Creature,
    );
    return holds(test, scopeOf(lookup, { ...view, creatures: changed }));
  };
  const allOn = (stack: number): Change => {
    const at = pointAt(ground, ground.cells.indexOf(stack));
    return (one) => one.kind === 'hero' && !one.ward && { at };
  };
  const allBeatenBut =
    (spared?: string): Change =>
    (one) =>
      one.kind === 'monster' && !one.ally && one.definition !== spared && beaten(one);

  const stacks = [...ground.stacks.keys()].filter((stack) => ground.cells.includes(stack));
  const winning = stacks.filter((stack) => would(goal.win, allOn(stack)));
  const exits: Point[] = [];
  for (let tile = 0; winning.length > 0 && tile < ground.cells.length; tile++) {
    if (!winning.includes(ground.cells[tile]!)) continue;
    const at = pointAt(ground, tile);
    if ((creatureAt(view, at) ?? me) === me) exits.push(at);
  }
  const last = stacks.find((stack) => would(goal.win, allOn(stack), allBeatenBut()));
  const isNeeded = ({ definition }: Monster): boolean =>
    last !== undefined && !would(goal.win, allOn(last), allBeatenBut(definition));
  return {
    targets: standingMonsters(view).filter(isNeeded),
    exits,
    wards: creatures.filter(
      (ward) => !isFoe(ward) && !ward.defeated && would(goal.lose, (one) => one === ward && FALLEN),
    ),
  };
}

export function aimsOf(lookup: ContentIndex, view: BattleView, me: Hero): Aims {
  const { kind, tile } = view.goal;
  if (kind === 'custom') return customAims(lookup, view, me);
  const isFight = kind === 'defeat_boss' || kind === 'protect';
  return {
    targets: kind === 'defeat_all' ? standingMonsters(view) : isFight ? [bossOf(view)] : NONE,
    exits: kind === 'reach' && tile ? [tile] : NONE,
    wards:
      kind === 'protect' ? view.creatures.filter((one) => one.kind === 'hero' && one.ward) : NONE,
  };
}
