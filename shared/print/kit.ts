import { noSuch, refuse, type Refusal } from '#shared/kernel';
import { layPieces } from './cutouts';
import { BRASS, Drawing, MUTED } from './drawing';
import type { Block, Component, Figure, Section } from './model';
import { TEXT_WIDTH } from './paper';
import type { KitOrder, PrintOptions } from './request';
import type { Table } from './table';

interface Named {
  id: string;
  name: string;
}

/** What a kit can be made for. A list is empty if the game has no such choice. */
export interface KitChoices {
  /** What the game calls a scenario. */
  noun: string;
  /** The first is the usual one. A party of N is the first N of its `party`. */
  scenarios: (Named & { players: number; party: string[] })[];
  players: { least: number; most: number };
  heroes: Named[];
  difficulties: Named[];
  usualDifficulty?: string;
}

export interface KitPlan {
  scenario: string;
  players: number;
  heroes: string[];
  difficulty?: string;
}

/** All that one evening needs, on paper and on a virtual table. */
export interface Kit {
  name: string;
  sections: Section[];
  table(): Table;
}

function unknown(noun: string, id: string, known: Named[]): Refusal | undefined {
  const ids = known.map((one) => one.id);
  if (ids.length === 0) return refuse(`A kit of this game has no ${noun} to choose.`);
  return ids.includes(id) ? undefined : refuse(`There is ${noSuch(noun, id, ids)}`);
}

/** Fills in what an order leaves out. */
export function planKit(choices: KitChoices, order: Partial<KitOrder> = {}): KitPlan | Refusal {
  const { scenarios, noun } = choices;
  const { scenario = scenarios[0]?.id ?? '', heroes = [] } = order;
  const { difficulty = choices.usualDifficulty } = order;
  const found = scenarios.find(({ id }) => id === scenario);
  const refusal = [
    unknown(noun, scenario, scenarios),
    difficulty === undefined ? undefined : unknown('difficulty', difficulty, choices.difficulties),
    ...heroes.map((id) => unknown('hero', id, choices.heroes)),
  ].find(Boolean);
  if (refusal || !found) return refusal!;
  const { least, most } = choices.players;
  const players = order.players ?? (heroes.length || found.players);
  if (players < least || players > most)
    return refuse(`A kit is for ${least} to ${most} players, not ${players}.`);
  if (heroes.length > players)
    return refuse(`${heroes.length} heroes are too many for a party of ${players}.`);
  const others = found.party.filter((id) => !heroes.includes(id));
  const party = [
    ...heroes,
    ...others,
    ...Array.from({ length: players }, () => found.party).flat(),
  ];
  return { scenario, players, heroes: party.slice(0, players), difficulty };
}

const CHECKLIST = { title: 70, columns: 4, line: 11.5 };

function checklistRow(title: string, items: string[]): Block {
  const { columns, line } = CHECKLIST;
  const width = (TEXT_WIDTH - CHECKLIST.title) / columns;
  const row = new Drawing(TEXT_WIDTH, Math.ceil(items.length / columns) * line);
  const head = { x: 0, y: 0, width: CHECKLIST.title - 4, height: line };
  row.label(title, head, { font: 'bold', size: 9, align: 'left', colour: BRASS });
  items.forEach((item, index) => {
    const [x, y] = [
      CHECKLIST.title + (index % columns) * width,
      Math.floor(index / columns) * line,
    ];
    row.rect({ x, y: y + 2.2, width: 7, height: 7 }, { stroke: MUTED }, 1);
    row.label(item, { x: x + 10, y, width: width - 12, height: line }, { align: 'left' });
  });
  return { type: 'figure', figure: row, plain: items };
}

/** A box to tick for everything in the sections, and for what the players must `bring`. */
export function checklist(sections: Section[], bring: string[]): Block[] {
  const times = (name: string, copies = 1): string => (copies > 1 ? `${copies} × ${name}` : name);
  const cutouts = sections.filter((one) => one.type === 'cutouts');
  const cards = sections.flatMap((one) => (one.type === 'cards' ? one.cards : []));
  const groups = {
    Sheets: sections.flatMap((one) => (one.type === 'sheet' ? one.name : [])),
    'To join': cutouts.flatMap(({ rows, name, pages }) =>
      rows ? [] : pages.length > 1 ? `${name}, ${pages.length} parts` : name,
    ),
    Cards: [...Map.groupBy(cards, ({ front }) => front.name)].map(([name, alike]) =>
      times(
        name,
        alike.reduce((sum, { copies = 1 }) => sum + copies, 0),
      ),
    ),
    Pieces: cutouts.flatMap(({ rows, pieces }) =>
      rows ? pieces.map(({ name, copies }) => times(name, copies)) : [],
    ),
    Bring: bring,
  };
  // In short figures, since one cannot run over a page.
  return Object.entries(groups).flatMap(([title, items]) =>
    [...Map.groupBy(items, (_, at) => Math.floor(at / (CHECKLIST.columns * 15))).values()].map(
      (some) => checklistRow(title, some),
    ),
  );
}

function copyOf(page: Figure): Drawing {
  return Object.assign(new Drawing(page.width, page.height), page, {
    labels: [...page.labels],
    pictures: [...page.pictures],
  });
}

/** A component as it goes on paper. */
export function onPaper(component: Component, options: PrintOptions): Component {
  if (!component.packed) return component;
  const { sections } = component;
  const decks = sections.filter((one) => one.type === 'cards');
  const cutouts = sections.filter((one) => one.type === 'cutouts');
  const loose = cutouts.filter(({ rows }) => rows);
  const boards = cutouts
    .filter(({ rows }) => !rows)
    .map((one) => ({ ...one, pages: one.pages.map(copyOf) }));
  const pieces = loose
    .flatMap((one) => one.pieces)
    .sort((a, b) => b.figure.height - a.figure.height);
  const hosts = boards.flatMap(({ pages, twoSided }) => (twoSided ? [] : pages));
  const pages = layPieces(options, { name: 'Pieces', note: '', gap: 3 }, pieces, hosts);
  return {
    ...component,
    sections: [
      ...sections.filter(({ type }) => type === 'sheet' || type === 'book'),
      ...decks
        .slice(0, 1)
        .map((first) => ({ ...first, cards: decks.flatMap(({ cards }) => cards) })),
      ...boards,
      ...(pages.length > 0 ? [{ type: 'cutouts' as const, name: 'Pieces', pages, pieces }] : []),
    ],
  };
}
