import {
  ATTRIBUTES,
  ATTRIBUTE_NAMES,
  BEADS,
  SLOTS,
  SLOT_NAMES,
  buildSheet,
  describeAttack,
  describeClass,
  describeItem,
  gearName,
  specialisationOf,
  type Build,
  type BuildSheet,
  type ContentIndex,
} from '..';
import { adjustmentsOf } from '../party-size';
import { capitalised, sentences, signed } from '#shared/kernel';
import { fields, figure, heading, point, stats } from '#shared/print/blocks';
import { BRASS, Drawing, MUTED, RULE } from '#shared/print/drawing';
import type { Block, Figure, Section } from '#shared/print/model';
import { TEXT_WIDTH } from '#shared/print/paper';
import { actionPoint, actionsTable } from './gear-cards';
import { COLOURS, beadIcon } from './looks';
import type { Selection } from './selection';

const BLANK_HP = 12;
const BLANK_ACTIONS = 4;

/** Places to lay the hand and the discards, beside what the bag holds. */
function beadMat({ rules }: ContentIndex): Figure {
  const mat = new Drawing(TEXT_WIDTH, 62);
  const area = (title: string, x: number, width: number): void => {
    mat.rect({ ...mat.bounds, x, width }, { stroke: RULE }, 5);
    const line = { x: x + 6, y: 3, width: width - 12, height: 12 };
    mat.label(title, line, { font: 'bold', align: 'left', colour: BRASS });
  };
  area('Bag', 0, 116);
  area(`Hand, at most ${rules.beads.hand_limit}`, 122, 196);
  area('Discards', 324, 176);
  BEADS.forEach((colour, index) => {
    mat.icon(beadIcon(colour), 19 + index * 26, 30, 19);
    mat.mark(`×${rules.beads.bag[colour]}`, 19 + index * 26, 49, { font: 'bold', size: 10 });
    mat.rect(
      { x: 331 + index * 41.5, y: 19, width: 37, height: 36 },
      { stroke: MUTED, dash: '2 2' },
      4,
    );
    mat.icon(beadIcon(colour), 338 + index * 41.5, 26, 10);
  });
  const slots = Math.min(rules.beads.hand_limit, 10);
  const pitch = 186 / slots;
  for (let slot = 0; slot < slots; slot++) {
    mat.circle(127 + pitch * (slot + 0.5), 37, Math.min(17, pitch / 2 - 1), {
      stroke: MUTED,
      dash: '2 2',
    });
  }
  return mat;
}

function derivedStats(sheet: BuildSheet | null): Block {
  const shown = (value: (known: BuildSheet) => string | number): string | number =>
    sheet ? value(sheet) : '';
  return stats(
    ['Evasion', shown((known) => known.stats.evasion.total)],
    ['Armor', shown((known) => known.stats.armor.total)],
    ['Guard', shown((known) => known.stats.guard.total)],
    ['Melee Power', shown((known) => signed(known.meleePower))],
    ['Mind Power', shown((known) => signed(known.mindPower))],
    ['Agility', shown((known) => signed(known.agilityBonus))],
    ['Potency', shown((known) => signed(known.potency))],
    ['First hand', shown((known) => known.openingHand)],
    ...(sheet?.extraStats ?? []).map(({ name, total }): [string, number] => [name, total]),
  );
}

function gearBlock(lookup: ContentIndex, build: Build | null): Block {
  const worn = SLOTS.map((slot): [string, string] => {
    const id = build?.gear[slot];
    const item = lookup.items.find(id);
    const text = item
      ? `${item.name}: ${describeItem(lookup, item).join(' ')}`
      : id && gearName(lookup, id);
    return [capitalised(SLOT_NAMES[slot]), text ?? ''];
  });
  const packed = Array.from(
    { length: Math.min(lookup.rules.inventory.backpack, 12) },
    (_, index): [string, string] => {
      const id = build?.gear.backpack[index];
      return [`${index + 1}`, id ? gearName(lookup, id) : ''];
    },
  );
  return {
    type: 'columns',
    columns: [
      [heading('Equipment'), fields(...worn)],
      [heading('Backpack'), fields(...packed, ['Conditions', ''])],
    ],
  };
}

/** What the class does by itself. */
function abilitiesOf(lookup: ContentIndex, build: Build): Block[] {
  return [lookup.classes.find(build.class), specialisationOf(lookup, build)].flatMap((one) => {
    const lines = one ? describeClass(lookup, one) : [];
    return lines.length > 0 ? point(`${one?.name}.`, lines) : [];
  });
}

/** A kit's sheet has the hero's `fullHp` in its fight. */
export function heroSheet(lookup: ContentIndex, build: Build | null, fullHp?: number): Section {
  const sheet = build && buildSheet(lookup, build);
  const classNames =
    build &&
    sentences(lookup.classes.find(build.class)?.name, specialisationOf(lookup, build)?.name);
  const own = sheet?.actions.filter(({ common }) => !common) ?? [];
  const common = lookup.actions.all
    .filter((action) => action.common && !action.inventory)
    .map((action) => actionPoint(lookup, action));
  const half = Math.ceil((common.length + 1) / 2);
  const spareHp = Math.max(
    0,
    ...lookup.content.scenarios.flatMap((scenario) =>
      adjustmentsOf(lookup, scenario).map((size) => size.hero_hp),
    ),
  );
  const blocks: Block[] = [
    {
      type: 'banner',
      name: build?.name ?? '',
      kicker: classNames?.join(' · ') ?? 'Hero',
      icon: build?.portrait ?? 'visored-helm',
      text: build?.description ?? '',
      colour: COLOURS.hero,
    },
    stats(
      ...ATTRIBUTES.map((key): [string, string | number] => [
        ATTRIBUTE_NAMES[key],
        build?.attributes[key] ?? '',
      ]),
      ['Full HP', fullHp ?? sheet?.maxHp ?? ''],
      ['Level', build ? (build.training?.level ?? 1) : ''],
      ['XP', ''],
    ),
    derivedStats(sheet),
    {
      type: 'track',
      label: 'HP',
      count: sheet ? Math.min(60, fullHp ?? sheet.maxHp + spareHp) : BLANK_HP,
      marks: sheet ? [fullHp ?? sheet.maxHp] : [],
    },
    figure(beadMat(lookup)),
    gearBlock(lookup, build),
    heading('Attack and special actions'),
    ...(sheet
      ? [
          point(`${sheet.attack.name}.`, describeAttack(lookup, sheet.attack)),
          ...abilitiesOf(lookup, build),
          actionsTable(lookup, own),
        ]
      : [
          fields(
            ['Class', ''],
            ['Attack', ''],
            ...Array<[string, string]>(BLANK_ACTIONS).fill(['Action', '']),
          ),
        ]),
    heading('Open to every hero'),
    { type: 'columns', columns: [common.slice(0, half), common.slice(half)] },
  ];
  return { type: 'sheet', name: build?.name ?? 'Blank hero sheet', blocks };
}

export function heroSheets({ lookup, chosen }: Selection): Section[] {
  return chosen.heroes.map((hero) => heroSheet(lookup, hero));
}

export function blankSheet({ lookup }: Selection): Section[] {
  return [heroSheet(lookup, null)];
}
