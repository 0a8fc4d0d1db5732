import { ARCS, arcAt, type Arc } from '../..';
import { detail, figure, paragraph, point, steps } from '#shared/print/blocks';
import { Drawing, MUTED, RULE, WHITE, tint } from '#shared/print/drawing';
import type { Block, Figure } from '#shared/print/model';
import { COLOURS } from '../looks';

export function stackRules(): Block[] {
  return [
    point(
      'Piling up.',
      'A condition that stacks says how high. Keep a marker for each stack. Its stats, damage and wheel cost count once for each, and a new stack renews the time of all.',
    ),
    point(
      'Spending.',
      'A cost such as “2 Aim” takes that many of your own stacks. You cannot pay with fewer.',
    ),
    detail(point('Losing them.', 'All go when the time is up, or at a cure that names no number.')),
    detail(
      point(
        'More or less damage.',
        'A creature that takes more or less damage does so from every source, never below 0, and before a stance prevents any.',
      ),
    ),
  ];
}

// This follows rules/triggers.ts and rules/firing.ts.
export function triggerRules(): Block[] {
  return [
    point(
      'At once.',
      'Carry out a trigger in full before going on with what set it off. Several go in the wheel order of their bearers; one bearer’s go own first, then gear, then conditions.',
    ),
    paragraph('One blow sets them off in this order:'),
    steps(
      '“When an ally is attacked”, then “when attacked”, before anything is compared.',
      'The result and its damage; “takes damage”; a new phase.',
      '“When hit”, “guards” or “dodges”; “lands a hit”; “after it attacks”; the reaction to a dodge.',
    ),
    point(
      'Limits.',
      'A trigger cannot set itself off for the same bearer. The defeated have only “when defeated”. “Once a turn” means anyone’s turn.',
    ),
    detail(
      point(
        'Numbers.',
        'Work out a number or an “if” when its sentence comes up. Round down, and count an amount below 0 as 0. A rotation ends as the pointer comes round to segment 0.',
      ),
    ),
  ];
}

export function paymentRules(): Block[] {
  return [
    point(
      '“You may pay.”',
      'Decide when the moment comes. It costs no time on the wheel, and does not use up your reaction to a dodge. A bonus “for this attack” ends with that attack.',
    ),
    detail(
      point(
        'Taking a blow for an ally.',
        'The attack is compared with your own Evasion and Defense. An attack changes target in this way only once.',
      ),
    ),
    point(
      'Options.',
      'Before you aim, switch on any number of an action’s options, each once, and add up their costs. A weapon’s options go with its plain Attack.',
    ),
  ];
}

const ARC_COLOURS: Record<Arc, string> = {
  front: COLOURS.boss,
  flank: COLOURS.reference,
  rear: COLOURS.hero,
};

/** The arcs around a monster that faces north, as the rules judge them. */
function arcsFigure(): Figure {
  const [side, tiles] = [14, 6];
  const body = { at: [2, 2], size: 2, facing: 'north' } as const;
  const sketch = new Drawing(side * tiles + 44, side * tiles);
  for (let index = 0; index < tiles * tiles; index++) {
    const [x, y] = [index % tiles, Math.floor(index / tiles)];
    const box = { x: x * side, y: y * side, width: side, height: side };
    sketch.rect(box, { fill: tint(ARC_COLOURS[arcAt(body, [x, y])], 0.3), stroke: RULE });
  }
  const base = { x: 2 * side, y: 2 * side, width: 2 * side, height: 2 * side };
  sketch.rect(base, { fill: WHITE, stroke: MUTED, width: 1.2 });
  sketch.path(`M${3 * side} ${2.3 * side}l8 16h-16Z`, { fill: COLOURS.boss });
  ARCS.forEach((arc, index) => {
    const style = { font: 'bold', size: 9, colour: ARC_COLOURS[arc] } as const;
    sketch.mark(arc, side * tiles + 20, side * (1 + 2 * index), style);
  });
  return sketch;
}

export function largeMonsterRules(): Block[] {
  return [
    point(
      'Size.',
      'Measure range and sight to its nearest tile, and its own areas from its edge. An area strikes it once. It moves only where all of it fits, and a step costs as the dearest tile that it newly enters.',
    ),
    detail(
      point(
        'Ground.',
        'Each kind of ground acts on it once a step. It falls only if all of it is over a pit. A set-up names its top left tile.',
      ),
    ),
    point(
      'Facing.',
      'After it approaches, it turns to have its target in front: not at all if that is so already, and not for an attack on one of its arcs. The corners count as front and rear.',
    ),
    { ...figure(arcsFigure()), plain: [] } as Block,
    point(
      'Parts.',
      'From an arc that a part allows, you may aim at the part. Its stats count against the attack, and the damage comes off both part and monster. At 0 HP it breaks, for good.',
    ),
  ];
}
