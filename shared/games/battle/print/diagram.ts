import { describeReach, wordsOf, type Bead, type MonsterMove, type MonsterPhase } from '..';
import { capitalised, sentences, signed } from '#shared/kernel';
import { Drawing, INK, MUTED, WHITE, disc, tint } from '#shared/print/drawing';
import { textWidth } from '#shared/print/letter-widths';
import type { Box, Figure } from '#shared/print/model';
import { BEAD_STAMPS, BEAD_STAMP_BOX, coloursIn } from './looks';

// States stand in a column. Each has a rail that ends in an arrow into it, and a bead on a rail
// says that this draw leads there. Unlike a free graph, it stays legible at any size.

const RAILS = ['#a3352a', '#28608f', '#8a6420', '#2b7763', '#7b5a94', '#4d6275'];

const SHORT_KEY = [
  'Go right to the bead, then along its line.',
  'Bold: first state. † See its sheet.',
] as const;
const KEY_HEIGHT = 20;

export interface DiagramSize {
  width: number;
  height: number;
  /** The most states in one figure. */
  rows: number;
  /** The font size of the small text. */
  type: number;
}

/** Two short lines. A dagger says that the monster's sheet has more. */
function summary({ attack, definition }: MonsterMove): [string, string] {
  const { windup, guard, speed, effects, targeting } = definition;
  const hasMore =
    effects.length > 0 ||
    (definition.if ?? definition.goes_to ?? definition.text ?? attack?.formulas) !== undefined ||
    targeting !== 'nearest' ||
    (attack &&
      (attack.applies.length > 0 ||
        attack.push !== 0 ||
        attack.crush ||
        attack.sparesAllies ||
        guard > 0 ||
        speed !== undefined));
  const shown = (key: 'damage' | 'power' | 'agility'): string | number =>
    attack?.formulas?.[key] ? 'X' : (attack?.[key] ?? '–');
  const first = attack
    ? [`${shown('damage')} dmg`, `Pow ${shown('power')}`, `Agi ${shown('agility')}`]
    : [effects.length > 0 ? effects.map(({ action }) => wordsOf(action)).join(', ') : 'No attack'];
  const second = attack
    ? sentences(
        attack.formulas?.range ? 'range X' : describeReach(attack),
        ...attack.modifiers.map(capitalised),
        windup && 'wind-up',
      )
    : sentences(
        guard && `${signed(guard)} Guard`,
        speed !== undefined && `Speed ${speed}`,
        windup && 'wind-up',
      );
  return [first.join(' · ') + (hasMore ? ' †' : ''), second.join(' · ')];
}

/** A wide box has its summary on one line. One that is low and narrow leaves half to the sheet. */
function linesFor(move: MonsterMove, box: Box, type: number): string[] {
  const [first, second] = summary(move);
  const isWide = box.width > 190;
  if (!isWide && box.height >= 3.7 * type) return sentences(first, second);
  const line = sentences(first, second).join(' · ');
  const fits = isWide || !second || textWidth(line, 'body') * type <= box.width;
  return [fits ? line : first.replace(/( †)?$/, ' †')];
}

/** Returns the centre of the ring round the state's cost. */
function drawState(
  sheet: Drawing,
  move: MonsterMove,
  title: string,
  box: Box,
  colour: string,
  type: number,
  isStart: boolean,
): [number, number] {
  sheet.rect(box, { wash: tint(colour, 0.1), stroke: colour, width: isStart ? 1.7 : 0.6 }, 3);
  const lines = linesFor(move, box, type);
  const pitch = type * 1.22;
  const top = box.y + (box.height - pitch * (lines.length + 1)) / 2;
  const line = { x: box.x + 3.5, y: top, width: box.width - 6, height: pitch };
  // The name must keep clear of the cost.
  const name = { ...line, width: line.width - 2 * type };
  sheet.label(title, name, { size: type + 1.2, font: 'bold', align: 'left' });
  lines.forEach((text, at) =>
    sheet.label(text, { ...line, y: top + pitch * (at + 1) }, { size: type, align: 'left' }),
  );
  const [x, y] = [box.x + box.width - type * 0.75 - 2, box.y + type * 0.75 + 2];
  sheet.mark(`${move.wheelCost}`, x, y, { size: type + 0.5, font: 'bold' });
  return [x, y];
}

interface PlacedBead {
  colour: Bead;
  centre: [number, number];
  size: number;
}

function clustered(beads: Bead[], x: number, y: number, size: number): PlacedBead[] {
  const across = beads.length > 2 ? 2 : 1;
  const down = Math.ceil(beads.length / across);
  const small = across > 1 ? size * 0.78 : size;
  return beads.map((colour, index) => {
    const dx = (Math.floor(index / down) - (across - 1) / 2) * small;
    return { colour, centre: [x + dx, y + ((index % down) - (down - 1) / 2) * small], size: small };
  });
}

function drawBeads(sheet: Drawing, beads: PlacedBead[]): void {
  for (const [size, sized] of Map.groupBy(beads, (bead) => bead.size)) {
    for (const [colour, alike] of Map.groupBy(sized, (bead) => bead.colour)) {
      const centres = alike.map(({ centre }) => centre);
      sheet.stamp(BEAD_STAMPS.get(colour) ?? [], centres, size / BEAD_STAMP_BOX);
    }
  }
}

function drawPart(phase: MonsterPhase, moves: MonsterMove[], size: DiagramSize): Figure {
  const all = [...phase.states.keys()];
  const isPart = moves.length < all.length;
  const pitch = Math.min(size.height / moves.length, size.type * 6.4);
  const railPitch = Math.min(size.type * 2.9, (size.width * (isPart ? 0.26 : 0.41)) / moves.length);
  const beadSize = Math.min(railPitch - 0.8, (pitch - 6) / 2, size.type * 2);
  const exitsWidth = isPart ? size.type * 3.2 : 0;
  const boxWidth = size.width - railPitch * moves.length - exitsWidth - 10;
  const hasKey = size.height - pitch * moves.length >= KEY_HEIGHT;
  const sheet = new Drawing(size.width, hasKey ? size.height : pitch * moves.length);
  for (const [at, text] of hasKey ? SHORT_KEY.entries() : []) {
    const line = { ...sheet.bounds, y: size.height - 15.3 + 7.3 * at, height: 7.3 };
    sheet.label(text, line, { size: size.type, colour: MUTED });
  }
  const railAt = (index: number): number => boxWidth + 7 + railPitch * (index + 0.5);
  const exitAt = (index: number): number => index * pitch + pitch * 0.57;
  const links = moves.map((move) =>
    Map.groupBy(coloursIn(phase.beads), (colour) => move.transitions[colour]),
  );
  const junctions = links.map((link) =>
    moves.flatMap(({ id }, to) => (link.has(id) ? [{ to, beads: link.get(id) ?? [] }] : [])),
  );

  const placed = junctions.flatMap((row, from) =>
    row.flatMap(({ to, beads }) => clustered(beads, railAt(to), exitAt(from), beadSize)),
  );
  const rings: [number, number][] = [];
  const awayFrom = (index: number): [string, Bead[]][] =>
    [...(links[index] ?? [])].filter(([to]) => !moves.some(({ id }) => id === to));
  const dots = junctions.map((row, index) => {
    const last = awayFrom(index).length > 0 ? moves.length - 0.5 : row.at(-1)?.to;
    return last === undefined ? '' : `M${boxWidth} ${exitAt(index)}H${railAt(last)}`;
  });
  sheet.path(dots.join(''), { stroke: MUTED, width: 0.6, dash: '1 1.2' });

  moves.forEach((move, index) => {
    const colour = RAILS[index % RAILS.length] ?? INK;
    const box = { x: 0, y: index * pitch + 0.8, width: boxWidth, height: pitch - 3 };
    const title = isPart ? `${all.indexOf(move.id) + 1} ${move.name}` : move.name;
    rings.push(drawState(sheet, move, title, box, colour, size.type, move.id === phase.startState));

    const exits = awayFrom(index).flatMap(([to, beads]) => beads.map((bead) => ({ bead, to })));
    exits.forEach(({ bead, to }, place) => {
      const step = Math.min(size.type * 1.3, (pitch - 2) / exits.length);
      const [x, y] = [
        size.width - exitsWidth + step / 2,
        box.y + box.height / 2 + (place - (exits.length - 1) / 2) * step,
      ];
      placed.push({ colour: bead, centre: [x, y], size: step - 0.4 });
      sheet.mark(`${all.indexOf(to) + 1}`, x + size.type * 1.55, y, {
        size: size.type,
        font: 'bold',
      });
    });

    const entry = box.y + 3.2;
    const stops = links.flatMap((link, from) => (link.has(move.id) ? exitAt(from) : []));
    if (stops.length === 0) return;
    const rail = `M${railAt(index)} ${Math.min(entry, ...stops)}V${Math.max(entry, ...stops)}`;
    sheet.path(`${rail}M${railAt(index) + 0.55} ${entry}H${boxWidth + 4}`, {
      stroke: colour,
      width: 1.1,
    });
    sheet.path(`M${boxWidth + 0.4} ${entry}l5.5 -2.7v5.4Z`, { fill: colour });
  });
  sheet.stamp(disc(size.type * 0.72, WHITE, 0.6), rings);
  drawBeads(sheet, placed);
  return sheet;
}

/** One figure, or several that point to each other's states by number. */
export function stateDiagrams(phase: MonsterPhase, size: DiagramSize): Figure[] {
  const moves = [...phase.states.values()];
  const rows = moves.length > size.rows ? size.rows - 1 : size.rows;
  const each = Math.ceil(moves.length / Math.ceil(moves.length / rows));
  const parts = [...Map.groupBy(moves, (_, index) => Math.floor(index / each)).values()];
  return parts.map((part) => drawPart(phase, part, size));
}

export const DIAGRAM_KEY =
  'Follow the dots from the present state to the bead drawn, then that bead’s line to its arrow. ' +
  'The bold box is the first state, a ringed number is a wheel cost, and † means that the monster’s sheet says more.';
