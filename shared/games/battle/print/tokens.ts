import { BEADS, type Bead, type Condition, type MonsterMachine } from '..';
import { capitalised, counted, sentences } from '#shared/kernel';
import { BRASS, Drawing, MUTED, WHITE, inset, tint } from '#shared/print/drawing';
import { INCH, type Figure, type Piece, type Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { cutoutSections } from '#shared/print/cutouts';
import { printedIconOf } from '../art/figures';
import { COLOURS, beadIcon } from './looks';
import { colourOf } from './monsters';
import type { Selection } from './selection';
import { WHEEL_TOKEN } from './wheel';

const BOARD_TOKEN = INCH - 4;
const BEAD = 30;
const MARKER = 50;
/** What the larger of the stack markers counts. */
const BIG_STACK = 5;
const COPIES = { minion: 4, condition: 4, mark: 20, treasure: 5 };

export interface Creature {
  name: string;
  icon: string;
  colour: string;
  /** Tells creatures of one kind apart. */
  number?: number;
  /** In tiles. */
  size?: number;
  hasArcs?: boolean;
}

export function heroCreature({ name, portrait }: { name: string; portrait?: string }): Creature {
  return { name, icon: portrait ?? 'visored-helm', colour: COLOURS.hero };
}

export function wardCreature({ name, icon }: { name: string; icon?: string }): Creature {
  return { name, icon: icon ?? 'cowled', colour: COLOURS.action };
}

export function monsterCreature(monster: MonsterMachine): Creature {
  const { name, facing, definition } = monster;
  const icon = printedIconOf(monster);
  return { name, icon, colour: colourOf(monster), size: definition.size, hasArcs: !!facing };
}

export function numbered(creature: Creature, count: number): Creature[] {
  return Array.from({ length: count }, (_, index) => ({ ...creature, number: index + 1 }));
}

function drawNumber(token: Drawing, { number, colour }: Creature, x: number, y: number): void {
  if (!number) return;
  token.circle(x, y, 4.6, { fill: WHITE, stroke: colour });
  token.mark(`${number}`, x, y, { font: 'bold', size: 7.5 });
}

function round(creature: Creature, size: number): Figure {
  const { name, icon, colour } = creature;
  const token = new Drawing(size, size);
  const middle = size / 2;
  token.circle(middle, middle, middle, { wash: tint(colour, 0.3), stroke: MUTED, width: 0.3 });
  token.circle(middle, middle, middle - 3, { fill: WHITE, stroke: colour, width: 1.2 });
  if (size < BOARD_TOKEN) {
    token.icon(icon, middle, middle, size * 0.6, colour);
    drawNumber(token, creature, size - 9, size - 9);
  } else {
    token.icon(icon, middle, middle - 8, 34, colour);
    token.label(name, { x: 15, y: 43, width: size - 30, height: 14 }, { font: 'bold', size: 7 });
    drawNumber(token, creature, size - 8, middle);
  }
  return token;
}

/** A square that fills its tiles. Its front is the lower edge, so it is upright facing south. */
function base(creature: Creature): Figure {
  const { name, icon, colour, size = 1, hasArcs } = creature;
  const side = size * INCH - 4;
  const [middle, rim] = [side / 2, size > 1 ? 14 : 9];
  const token = new Drawing(side, side);
  token.rect(token.bounds, { wash: tint(colour, 0.3), stroke: MUTED, width: 0.3 });
  if (hasArcs) {
    token.path(`M0 ${side}L${middle} ${middle}L${side} ${side}Z`, { fill: colour });
    token.path(`M0 0L${middle} ${middle}L${side} 0Z`, { wash: tint(MUTED, 0.3), stroke: colour });
    const style = { font: 'bold', size: rim * 0.7 } as const;
    token.mark('FRONT', middle, side - rim / 2, { ...style, colour: WHITE });
    token.mark('REAR', middle, rim / 2, style);
  }
  const inner = inset(token.bounds, rim);
  token.rect(inner, { fill: WHITE, stroke: colour, width: 1.2 }, 4);
  token.icon(icon, middle, inner.y + inner.height * 0.41, inner.height * 0.72, colour);
  const line = { ...inner, y: inner.y + inner.height * 0.79, height: inner.height * 0.19 };
  token.label(name, line, { font: 'title', size: 3 + 4 * size });
  drawNumber(token, creature, side - rim, rim);
  return token;
}

function nameOf({ name, number }: Creature): string {
  return sentences(name, number && `${number}`).join(' ');
}

export function boardToken(creature: Creature): Piece {
  const isSquare = (creature.size ?? 1) > 1 || creature.hasArcs;
  const figure = isSquare ? base(creature) : round(creature, BOARD_TOKEN);
  return { name: nameOf(creature), figure, copies: 1, round: !isSquare };
}

export function wheelToken(creature: Creature): Piece {
  const figure = round(creature, WHEEL_TOKEN);
  return { name: `${nameOf(creature)} wheel`, figure, copies: 1, round: true };
}

const MARKERS = {
  Pointer: ['plain-arrow', BRASS],
  Goal: ['flying-flag', BRASS],
  Treasure: ['locked-chest', BRASS],
  Reacted: ['dodging', COLOURS.hero],
  'Wind-up': ['crosshair', COLOURS.boss],
  State: ['pin', COLOURS.boss],
  /** For terrain that is removed, sprung or used up. */
  Gone: ['cancel', MUTED],
} as const;

export function marker(name: keyof typeof MARKERS, copies: number): Piece {
  const [icon, colour] = MARKERS[name];
  const token = new Drawing(WHEEL_TOKEN, WHEEL_TOKEN);
  token.rect(token.bounds, { stroke: MUTED, width: 0.3 });
  token.rect(inset(token.bounds, 1.5), { wash: tint(colour, 0.14), stroke: colour, width: 1 }, 3);
  token.icon(icon, WHEEL_TOKEN / 2, 14, 19, colour);
  token.label(name, { x: 3, y: 24, width: WHEEL_TOKEN - 6, height: 9 }, { font: 'bold', size: 7 });
  return { name, figure: token, copies };
}

function stackMarker(
  name: string,
  icon: string,
  colour: string,
  worth: number,
): Omit<Piece, 'copies'> {
  const token = new Drawing(BEAD, BEAD);
  const wash = tint(colour, worth > 1 ? 0.34 : 0.14);
  token.circle(BEAD / 2, BEAD / 2, BEAD / 2 - 0.5, { wash, stroke: colour, width: 1 });
  token.icon(icon, BEAD / 2, 11.5, 15, colour);
  token.mark(`×${worth}`, BEAD / 2, 23.5, { font: 'bold', size: 8 });
  return { name: `${name} ×${worth}`, figure: token, round: true };
}

/** Its token, and markers for its stacks, for this many bearers at once. */
export function conditionTokens(condition: Condition, bearers: number): Piece[] {
  const { name, icon = 'knocked-out-stars', boon, turns, stacks = 1 } = condition;
  const colour = boon ? COLOURS.action : COLOURS.boss;
  const note = sentences(turns && counted(turns, 'turn'), stacks > 1 && `to ×${stacks}`).join(', ');
  const token = new Drawing(MARKER, MARKER);
  token.rect(token.bounds, { stroke: MUTED, width: 0.3 });
  const face = { wash: tint(colour, 0.14), stroke: colour, width: 1 };
  token.rect(inset(token.bounds, 2), face, boon ? 11 : 1);
  token.icon(icon, MARKER / 2, 17, 23, colour);
  const line = { x: 4, width: MARKER - 8 };
  token.label(name, { ...line, y: 29, height: note ? 11 : 16 }, { font: 'bold', size: 7.5 });
  token.label(note, { ...line, y: 39, height: 7 }, { size: 6.5 });
  const big = stacks > BIG_STACK ? Math.floor(stacks / BIG_STACK) : 0;
  const small = big > 0 ? BIG_STACK - 1 : stacks > 1 ? stacks : 0;
  return [
    { name, figure: token, copies: bearers },
    { ...stackMarker(name, icon, colour, 1), copies: small * bearers },
    { ...stackMarker(name, icon, colour, BIG_STACK), copies: big * bearers },
  ].filter(({ copies }) => copies > 0);
}

export function beadTokens(countOf: (colour: Bead) => number): Piece[] {
  return BEADS.filter((colour) => countOf(colour) > 0).map((colour) => {
    const figure = new Drawing(BEAD, BEAD);
    figure.icon(beadIcon(colour), BEAD / 2, BEAD / 2, BEAD);
    return { name: `${capitalised(colour)} bead`, figure, copies: countOf(colour), round: true };
  });
}

/** The most beads of a colour that its bag holds in any phase. */
export function mostBeads({ phases }: MonsterMachine, colour: Bead): number {
  return Math.max(...phases.map((phase) => phase.beads[colour]));
}

/** Enough for a full party, and for the two fullest bags that monsters have. */
function allBeads({ lookup }: Selection): Piece[] {
  const { beads, party } = lookup.rules;
  return beadTokens((colour) => {
    const needs = lookup.content.monsters.map(({ id }) =>
      mostBeads(lookup.monsters.get(id), colour),
    );
    const [most = 0, next = 0] = needs.sort((a, b) => b - a);
    return beads.bag[colour] * party.max_heroes + most + next;
  });
}

export function tokenSections(options: PrintOptions, pieces: Piece[]): Section[] {
  const note = 'Large tokens stand on the map, small ones on the wheel.';
  return cutoutSections(options, { name: 'Tokens', note, gap: 4 }, pieces);
}

export function tokenCutouts(selection: Selection, options: PrintOptions): Section[] {
  const { lookup, chosen, whole } = selection;
  const unnamed = whole ? Math.min(8, lookup.rules.party.max_heroes) : 0;
  const creatures = [
    ...chosen.heroes.map(heroCreature),
    ...numbered(heroCreature({ name: 'Hero' }), unnamed),
    ...chosen.scenarios.flatMap(({ goal: { ward } }) => (ward ? wardCreature(ward) : [])),
    ...chosen.monsters.flatMap(({ id, minion }) => {
      const one = monsterCreature(lookup.monsters.get(id));
      return minion ? numbered(one, COPIES.minion) : [one];
    }),
  ];
  const markers = [
    marker('Pointer', 1),
    marker('Goal', 1),
    marker('Treasure', COPIES.treasure),
    marker('Reacted', COPIES.treasure),
    marker('State', COPIES.minion),
    marker('Wind-up', COPIES.mark),
    marker('Gone', COPIES.mark),
  ];
  return tokenSections(options, [
    ...creatures.map(boardToken),
    ...creatures.map(wheelToken),
    ...chosen.conditions.flatMap((one) => conditionTokens(one, COPIES.condition)),
    ...(whole ? [...markers, ...allBeads(selection)] : []),
  ]);
}
