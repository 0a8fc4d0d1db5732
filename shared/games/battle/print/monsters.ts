import {
  STAT_NAMES,
  countBeads,
  describeBonuses,
  describeEffects,
  describeMonster,
  describeMove,
  nameOf,
  type ContentIndex,
  type MonsterMachine,
  type MonsterPhase,
} from '..';
import { adjustmentsOf } from '../party-size';
import { capitalised, sentences } from '#shared/kernel';
import { deck, figure, heading, paragraph, point, prose, stats, table } from '#shared/print/blocks';
import { Drawing, MUTED, tint } from '#shared/print/drawing';
import type { Block, Card, Figure, Rich, Section } from '#shared/print/model';
import { figureRoom, styled, styleOf } from '#shared/print/card-layout';
import { TEXT_WIDTH } from '#shared/print/paper';
import type { PrintOptions } from '#shared/print/request';
import type { CardStyle } from '#shared/print/style';
import { DIAGRAM_KEY, stateDiagrams, type DiagramSize } from './diagram';
import { printedIconOf } from '../art/figures';
import { COLOURS, bagSpans, beadSpans, coloursIn } from './looks';
import type { Selection } from './selection';

const WIDEST_PHASE_BAR = 156;
const NEW_LINE = '\u2028';
export const LONGEST_TRACK = 120;

/** On a wide card each state takes two lines in place of three. */
function cardSize(style: CardStyle | undefined): DiagramSize {
  const room = figureRoom(style);
  const type = room.height > 250 && room.width > 160 ? 7.5 : 6.5;
  const rows = Math.floor(room.height / type / (room.width >= 220 ? 2.8 : 4.4));
  return { ...room, rows: Math.max(2, rows), type };
}

/** A few states are drawn large, and many get a page to themselves. */
function sheetSize({ states }: MonsterPhase): DiagramSize {
  const isFew = states.size <= 6;
  const height = Math.min(640, states.size * (isFew ? 46 : 34));
  return { width: TEXT_WIDTH, height, rows: 20, type: isFew ? 10 : 8 };
}

export function colourOf({ definition }: MonsterMachine): string {
  return definition.minion ? COLOURS.minion : COLOURS.boss;
}

export function rankOf({ definition }: MonsterMachine): string {
  return definition.minion ? `${capitalised(definition.minion)} minion` : 'Boss';
}

function phaseTitle({ threshold, name }: MonsterPhase, index: number): string {
  const number = `Phase ${index + 1}`;
  return `${number} at ${threshold}%${name === number ? '' : `: ${name}`}`;
}

export function statsOf(phase: MonsterPhase): Block {
  const shown = ['armor', 'guard', 'evasion', 'speed'] as const;
  return stats(...shown.map((stat): [string, number] => [STAT_NAMES[stat], phase.stats[stat]]));
}

export function hasBag(phase: MonsterPhase): boolean {
  return countBeads(phase.beads) > 0;
}

export function phaseFacts(lookup: ContentIndex, phase: MonsterPhase): Block[] {
  const bonuses = describeBonuses({ power: phase.stats.power, agility: phase.stats.agility });
  const entry = describeEffects(lookup, phase.onEnter, 'it');
  return [
    ...(hasBag(phase) ? [point([{ strong: 'Bag' }, ' ', ...bagSpans(phase.beads)], '')] : []),
    ...(bonuses ? [paragraph(`Its attacks have ${bonuses}.`)] : []),
    ...(entry.length > 0 ? [point('As it begins:', entry)] : []),
  ];
}

/** A health bar divided into the monster's phases, with the current one highlighted. */
function phaseMarks({ phases }: MonsterMachine, current: number, room: number): Figure {
  const bar = new Drawing(Math.min(room, WIDEST_PHASE_BAR), 9);
  const width = bar.width / phases.length;
  phases.forEach(({ threshold }, index) => {
    const box = { x: index * width, y: 0, width: width - 1, height: 9 };
    const isNow = index === current;
    const outline = isNow ? { stroke: COLOURS.boss, width: 1.3 } : { stroke: MUTED, width: 0.3 };
    bar.rect(box, { wash: tint(COLOURS.boss, isNow ? 0.3 : 0.04), ...outline }, 2);
    if (width < 22) return;
    const text = `${index > 0 ? '≤ ' : ''}${threshold}%`;
    bar.label(text, box, { size: 7, font: isNow ? 'bold' : 'body' });
  });
  return bar;
}

function cardsOf(lookup: ContentIndex, monster: MonsterMachine, size: DiagramSize): Card[] {
  const { name, icon, hp, phases } = monster;
  const traits = describeMonster(lookup, monster).join(' ');
  return phases.map((phase, index): Card => {
    const isPhased = phases.length > 1;
    const kicker = isPhased ? phaseTitle(phase, index) : rankOf(monster);
    const blocks = [
      statsOf(phase),
      ...(isPhased ? [figure(phaseMarks(monster, index, size.width))] : []),
      ...phaseFacts(lookup, phase),
      ...(traits ? [paragraph(traits)] : []),
    ];
    const front = { name, kicker, icon, badge: { value: `${hp}`, label: 'HP' }, blocks };
    if (hasBag(phase) && phase.states.size > 0) {
      // Low boxes are better than a second card, if they spare it.
      const rows = Math.floor(size.height / size.type / 3.5);
      const room = phase.states.size <= rows ? { ...size, rows: Math.max(rows, size.rows) } : size;
      const back = { name, kicker, blocks: stateDiagrams(phase, room).map(figure) };
      return { colour: colourOf(monster), front, back };
    }
    const move = phase.states.get(phase.startState);
    if (move)
      blocks.push(point(`${move.name}, wheel ${move.wheelCost}.`, describeMove(lookup, move)));
    return { colour: colourOf(monster), front };
  });
}

export function monsterCards({ lookup, chosen }: Selection, options: PrintOptions): Section[] {
  const cards = chosen.monsters.flatMap((monster) => {
    const style = styleOf(lookup.content, options, monster);
    const phases = cardsOf(lookup, lookup.monsters.get(monster.id), cardSize(style));
    return phases.map((card) => styled(card, style, monster));
  });
  return deck('Monster', 'horned-skull', cards);
}

export function movesTable(lookup: ContentIndex, phase: MonsterPhase, withNext: boolean): Block[] {
  const rows = [...phase.states.values()].map((move): Rich[] => {
    const text = sentences(...describeMove(lookup, move), move.definition.description).join(' ');
    const next = [
      ...Map.groupBy(coloursIn(phase.beads), (colour) => move.transitions[colour]),
    ].flatMap(([to, beads], index) => [
      index > 0 ? NEW_LINE : '',
      ...beadSpans(beads),
      ` ${phase.states.get(to)?.name ?? to}`,
    ]);
    return [[{ strong: move.name }], `${move.wheelCost}`, text, ...(withNext ? [next] : [])];
  });
  const columns = {
    State: 2,
    Wheel: 0,
    'What it does': withNext ? 8 : 10,
    ...(withNext && { Next: 3 }),
  };
  return rows.length > 0 ? [table(columns, rows)] : [];
}

export function partTracks({ definition: { parts = [] } }: MonsterMachine): Block[] {
  return parts
    .filter(({ hp }) => hp <= LONGEST_TRACK)
    .map((part) => ({ type: 'track', label: nameOf(part), count: part.hp, marks: [] }));
}

/** Its full HP in each of its scenarios, and the HP at which the phases then begin. */
function healthBlocks(lookup: ContentIndex, monster: MonsterMachine): Block[] {
  const sizes = lookup.content.scenarios
    .filter(({ monsters }) => monsters[0]?.monster === monster.id)
    .flatMap((scenario) => adjustmentsOf(lookup, scenario).map(({ boss_hp }) => boss_hp));
  const totals = [...new Set([monster.hp, ...sizes])].sort((a, b) => a - b);
  const count = Math.max(...totals);
  const track: Block[] =
    count <= LONGEST_TRACK ? [{ type: 'track', label: 'HP', count, marks: totals }] : [];
  const rows = monster.phases
    .slice(1)
    .map(({ name, threshold }) => [
      `${name} begins at`,
      ...totals.map((total) => `${Math.floor((total * threshold) / 100)}`),
    ]);
  if (rows.length === 0) return track;
  const head = ['With a full HP of', ...totals.map(String)];
  return [...track, { type: 'table', head, widths: [3, ...totals.map(() => 1)], rows }];
}

export function monsterBanner(monster: MonsterMachine, kicker: string): Block {
  const { name, definition } = monster;
  const icon = printedIconOf(monster);
  const colour = colourOf(monster);
  return { type: 'banner', name, icon, kicker, text: definition.description, colour };
}

function pageOf(
  lookup: ContentIndex,
  monster: MonsterMachine,
  phase: MonsterPhase,
  index: number,
): Block[] {
  const stage = monster.phases.length > 1 && phaseTitle(phase, index);
  return [
    monsterBanner(monster, sentences(rankOf(monster), `${monster.hp} HP`, stage).join(' · ')),
    statsOf(phase),
    ...(index === 0 && !monster.definition.minion ? healthBlocks(lookup, monster) : []),
    ...(index === 0 ? partTracks(monster) : []),
    ...prose(phase.description, true),
    ...phaseFacts(lookup, phase),
    ...prose(describeMonster(lookup, monster).join(' ')),
    ...(hasBag(phase) && phase.states.size > 0
      ? [
          heading('What it does next'),
          ...stateDiagrams(phase, sheetSize(phase)).map(figure),
          ...prose(DIAGRAM_KEY, true),
        ]
      : []),
    ...movesTable(lookup, phase, false),
  ];
}

/** A page for each phase of a boss. Minions share theirs. */
export function monsterSheets({ lookup, chosen }: Selection): Section[] {
  const monsters = chosen.monsters.map(({ id }) => lookup.monsters.get(id));
  const pagesOf = (monster: MonsterMachine): Block[][] =>
    monster.phases.map((phase, index) => pageOf(lookup, monster, phase, index));
  const sheets = monsters
    .filter(({ definition }) => !definition.minion)
    .flatMap((boss) =>
      pagesOf(boss).map((blocks, index): Section => {
        const name = boss.phases.length > 1 ? `${boss.name}, phase ${index + 1}` : boss.name;
        return { type: 'sheet', name, blocks };
      }),
    );
  const blocks = monsters
    .filter(({ definition }) => definition.minion)
    .flatMap(pagesOf)
    .map((page): Block => ({ type: 'together', blocks: page }));
  return blocks.length > 0 ? [...sheets, { type: 'sheet', name: 'Minions', blocks }] : sheets;
}
