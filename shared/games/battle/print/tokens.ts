import { BEADS, type Condition } from '..';
import { capitalised, counted } from '#shared/kernel';
import { BRASS, Drawing, MUTED, WHITE, inset, tint } from '#shared/print/drawing';
import { INCH, type Figure, type Piece, type Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { cutoutSections } from '#shared/print/cutouts';
import { COLOURS, beadIcon } from './looks';
import { colourOf } from './monsters';
import type { Selection } from './selection';
import { WHEEL_TOKEN } from './wheel';

const BOARD_TOKEN = INCH - 4;
const BEAD = 30;
const MARKER = 50;
const COPIES = { minion: 4, condition: 4, mark: 20, treasure: 5 };

interface Creature {
  name: string;
  icon: string;
  colour: string;
  /** Tells minions of one kind apart. */
  number?: number;
}

function numbered(creature: Creature, count: number): Creature[] {
  return Array.from({ length: count }, (_, index) => ({ ...creature, number: index + 1 }));
}

function round({ name, icon, colour, number }: Creature, size: number): Figure {
  const token = new Drawing(size, size);
  const middle = size / 2;
  token.circle(middle, middle, middle, { wash: tint(colour, 0.3), stroke: MUTED, width: 0.3 });
  token.circle(middle, middle, middle - 3, { fill: WHITE, stroke: colour, width: 1.2 });
  if (size < BOARD_TOKEN) token.icon(icon, middle, middle, size * 0.6, colour);
  else {
    token.icon(icon, middle, middle - 8, 34, colour);
    token.label(name, { x: 15, y: 43, width: size - 30, height: 14 }, { font: 'bold', size: 7 });
  }
  if (number) {
    const [x, y] = size < BOARD_TOKEN ? [size - 9, size - 9] : [size - 8, middle];
    token.circle(x, y, 4.6, { fill: WHITE, stroke: colour });
    token.mark(`${number}`, x, y, { font: 'bold', size: 7.5 });
  }
  return token;
}

function marker(
  name: string,
  icon: string,
  colour: string,
  note: string,
  copies: number,
  corner = 3,
): Piece {
  const token = new Drawing(MARKER, MARKER);
  token.rect(token.bounds, { stroke: MUTED, width: 0.3 });
  token.rect(
    inset(token.bounds, 2),
    { wash: tint(colour, 0.14), stroke: colour, width: 1 },
    corner,
  );
  token.icon(icon, MARKER / 2, 17, 23, colour);
  const line = { x: 4, width: MARKER - 8 };
  token.label(name, { ...line, y: 29, height: note ? 11 : 16 }, { font: 'bold', size: 7.5 });
  token.label(note, { ...line, y: 39, height: 7 }, { size: 6.5 });
  return { name, figure: token, copies };
}

function conditionToken({ name, icon = 'knocked-out-stars', boon, turns }: Condition): Piece {
  const colour = boon ? COLOURS.action : COLOURS.boss;
  const note = turns ? counted(turns, 'turn') : '';
  return marker(name, icon, colour, note, COPIES.condition, boon ? 11 : 1);
}

/** Enough for a full party, and for the two fullest bags that monsters have. */
function beadTokens({ lookup }: Selection): Piece[] {
  const { beads, party } = lookup.rules;
  const monsters = lookup.content.monsters.map(({ id }) => lookup.monsters.get(id));
  return BEADS.map((colour) => {
    const needs = monsters.map(({ phases }) =>
      Math.max(...phases.map((phase) => phase.beads[colour])),
    );
    const [most = 0, next = 0] = needs.sort((a, b) => b - a);
    const figure = new Drawing(BEAD, BEAD);
    figure.icon(beadIcon(colour), BEAD / 2, BEAD / 2, BEAD);
    return {
      name: `${capitalised(colour)} bead`,
      figure,
      copies: beads.bag[colour] * party.max_heroes + most + next,
    };
  });
}

export function tokenCutouts(selection: Selection, options: PrintOptions): Section[] {
  const { lookup, chosen, whole } = selection;
  const heroes = chosen.heroes.map(({ name, portrait = 'visored-helm' }) => ({
    name,
    icon: portrait,
    colour: COLOURS.hero,
  }));
  const wards = chosen.scenarios.flatMap(({ goal: { ward } }) =>
    ward ? { name: ward.name, icon: ward.icon ?? 'cowled', colour: COLOURS.action } : [],
  );
  const hero = { name: 'Hero', icon: 'visored-helm', colour: COLOURS.hero };
  const unnamed = numbered(hero, whole ? Math.min(8, lookup.rules.party.max_heroes) : 0);
  const monsters = chosen.monsters.flatMap(({ id, minion }): Creature[] => {
    const monster = lookup.monsters.get(id);
    const one = { name: monster.name, icon: monster.icon, colour: colourOf(monster) };
    return minion ? numbered(one, COPIES.minion) : [one];
  });
  const creatures: Creature[] = [...heroes, ...unnamed, ...wards, ...monsters];
  const tokens = (size: number, place: string): Piece[] =>
    creatures.map((one) => ({
      name: [one.name, one.number, place].filter(Boolean).join(' '),
      figure: round(one, size),
      copies: 1,
    }));
  const markers = [
    marker('Pointer', 'plain-arrow', BRASS, '', 1),
    marker('Goal', 'flying-flag', BRASS, '', 1),
    marker('Treasure', 'locked-chest', BRASS, '', COPIES.treasure),
    marker('Reacted', 'dodging', COLOURS.hero, '', COPIES.treasure),
    marker('Wind-up', 'crosshair', COLOURS.boss, '', COPIES.mark),
  ];
  const note = 'Large tokens stand on the map, small ones on the wheel.';
  return cutoutSections(options, { name: 'Tokens', note, gap: 4 }, [
    ...tokens(BOARD_TOKEN, ''),
    ...tokens(WHEEL_TOKEN, 'wheel'),
    ...chosen.conditions.map(conditionToken),
    ...(whole ? [...markers, ...beadTokens(selection)] : []),
  ]);
}
