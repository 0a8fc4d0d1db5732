import { cardText, nameCards, TRAIT_NAMES, type Card, type CardContext } from '..';
import { capitalised, signed } from '#shared/kernel';
import { paragraph, point, prose, stats } from '#shared/print/blocks';
import { blend, Drawing, INK, inset, MUTED, WHITE } from '#shared/print/drawing';
import { textWidth } from '#shared/print/letter-widths';
import type { Box, Design, Face, Figure } from '#shared/print/model';
import { CARD, SMALLEST_CARD_TEXT } from '#shared/print/paper';
import { GOLD, NIGHT, PALE_GOLD, PARCHMENT, STAT_LOOKS } from './palette';
import { iconOf, pictureFor, sceneFor } from './pictures';
import { emblem, sparkle } from './scenery';

const MIDDLE = CARD.width / 2;
const WINDOW: Box = { x: 8, y: 8, width: 164, height: 160 };
const PANEL: Box = { x: 8, y: 168, width: 164, height: 76 };
const FOOTER: Box = { x: 22, y: 221, width: 136, height: 20 };
const SMALLEST_NAME = 6;

export function frameColour(colour: string): string {
  return blend(colour, NIGHT, 0.7);
}

function blank(colour: string): Drawing {
  const face = new Drawing(CARD.width, CARD.height);
  face.rect(face.bounds, { wash: frameColour(colour) });
  return face;
}

function ribbon(face: Drawing, name: string, colour: string): void {
  const edge = { stroke: frameColour(colour), width: 1 };
  face.path('M3 161h24v21H3l6 -10.5ZM177 161h-24v21h24l-6 -10.5Z', { wash: GOLD, ...edge });
  face.path('M17 154Q90 148 163 154V178Q90 172 17 178Z', { wash: '#fff7e2', ...edge });
  const size = Math.max(SMALLEST_NAME, Math.min(17, 138 / textWidth(name, 'title')));
  const style = { font: 'title', size: Math.floor(size * 10) / 10, colour: INK } as const;
  face.label(name, { x: 20, y: 153, width: 140, height: 22 }, style);
}

const BADGES = {
  attack: { x: 26, shape: 'm0 -21l6 6h9v9l6 6l-6 6v9h-9l-6 6l-6 -6h-9v-9l-6 -6l6 -6v-9h9Z' },
  defense: { x: 154, shape: 'm0 -20q8 5 17 4v14q0 15 -17 23q-17 -8 -17 -23v-14q9 1 17 -4Z' },
};

function badge(face: Drawing, stat: keyof typeof BADGES, value: string): void {
  const { x, shape } = BADGES[stat];
  const { colour, icon } = STAT_LOOKS[stat];
  face.path(`M${x} 27${shape}`, { fill: colour, stroke: NIGHT, width: 4 });
  face.path(`M${x} 27${shape}`, { fill: colour, stroke: GOLD, width: 1.6 });
  face.mark(value, x, 26, { font: 'bold', size: value.length > 1 ? 20 : 27, colour: WHITE });
  face.circle(x, 50, 8, { fill: NIGHT, stroke: GOLD, width: 1 });
  face.icon(icon, x, 50, 11, PALE_GOLD);
}

/** Roughly the largest font size, up to `largest`, at which the text fits the box. */
function sizeFor(text: string, box: Box, largest: number): number {
  const fitting = Math.sqrt((box.width * box.height) / (1.45 * textWidth(text, 'body')));
  return Math.min(largest, Math.floor(fitting * 2) / 2);
}

function costRow(face: Drawing, cost: Card[]): void {
  cost.forEach((card, at) => {
    const x = MIDDLE + 19 * (at - (cost.length - 1) / 2);
    face.circle(x, 232, 8.4, { fill: card.colour, stroke: frameColour(card.colour) });
    face.icon(iconOf(card), x, 232, 12.5, WHITE);
  });
}

function kickerOf(card: Card): string {
  return card.kind === 'creature' ? TRAIT_NAMES[card.trait] : capitalised(card.kind);
}

/** The stats that a card shows, each with its value. */
function statsOf(card: Card): [keyof typeof BADGES, string][] {
  return (['attack', 'defense'] as const).flatMap((stat) => {
    if (card.kind === 'creature') return [[stat, String(card[stat])]];
    return card.kind === 'artifact' && card[stat] > 0 ? [[stat, signed(card[stat])]] : [];
  });
}

/** `cards` are those that its cost may name. */
export function cardFace(
  card: Card,
  context: CardContext,
  cards: Iterable<Card>,
): Face & { design: Design } {
  const face = blank(card.colour);
  face.place(pictureFor(card, WINDOW), WINDOW.x, WINDOW.y);
  face.rect(PANEL, { wash: PARCHMENT });
  face.rect({ ...WINDOW, height: WINDOW.height + PANEL.height }, { stroke: GOLD, width: 1.6 }, 2);
  face.path(sparkle(13, 239.5, 3) + sparkle(167, 239.5, 3), { fill: card.colour });
  ribbon(face, card.name, card.colour);

  const kicker = kickerOf(card);
  const heading = { font: 'title', size: 8.5, colour: blend(card.colour, NIGHT, 0.3) } as const;
  face.label(kicker, { x: 30, y: 178, width: 120, height: 12 }, heading);
  const rulesText = cardText(card, context);
  const all = [...cards];
  const cost = card.kind === 'creature' ? card.cost : [];
  costRow(
    face,
    cost.flatMap((id) => all.find((one) => one.id === id) ?? []),
  );
  for (const [stat, value] of statsOf(card)) badge(face, stat, value);

  // Under short rules, a short description goes in the footer. Any other follows the rules.
  const flavour = rulesText ? card.description : '';
  const flavourSize = sizeFor(flavour, FOOTER, 8);
  const hasRoom = rulesText.length < 100 && cost.length === 0 && flavourSize >= SMALLEST_CARD_TEXT;
  const footer = hasRoom ? flavour : '';
  face.label(footer, FOOTER, { size: flavourSize, colour: MUTED });
  const text = rulesText || card.description;
  const box = { x: 14, y: 190, width: 152, height: footer || cost.length > 0 ? 32 : 46 };
  const design = {
    figure: face,
    edge: frameColour(card.colour),
    box,
    size: Math.max(SMALLEST_CARD_TEXT, sizeFor(text, box, 12)),
  };
  const blocks = [paragraph(text), ...prose(footer ? '' : flavour, true)];
  return { name: card.name, kicker, blocks, design };
}

/** What the card says and shows, for a style to lay out. */
export function styledFace(card: Card, context: CardContext, all: Card[]): Face {
  const icon = iconOf(card);
  const numbers = statsOf(card).map(([stat, value]): [string, string] => [
    STAT_LOOKS[stat].name,
    value,
  ]);
  const cost = card.kind === 'creature' ? card.cost : [];
  const cards = new Map(all.map((one) => [one.id, one]));
  const blocks = [
    ...(numbers.length > 0 ? [stats(...numbers)] : []),
    ...(cost.length > 0 ? [point('Cost:', `${nameCards({ cards }, cost)}.`)] : []),
    ...prose(cardText(card, context)),
    ...prose(card.description, true),
  ];
  return { name: card.name, kicker: kickerOf(card), icon, scene: sceneFor(card), blocks };
}

/** The printed face as one figure, for the screen. */
export function cardFront(card: Card, context: CardContext, cards: Iterable<Card>): Figure {
  const { blocks, design } = cardFace(card, context, cards);
  const front = new Drawing(CARD.width, CARD.height);
  front.place(design.figure, 0, 0);
  // The screen cannot shrink text to fit, so it leaves out a description that follows the rules.
  const [rules] = blocks;
  if (rules?.type === 'paragraph') front.label(rules.text, design.box, { size: design.size });
  return front;
}

export const BACK_COLOUR = '#7a1f2b';

/** Every card has the same back, since a hand mixes all kinds and must give nothing away. */
export function cardBack(): Figure {
  const back = blank(BACK_COLOUR);
  const field = new Drawing(164, 236);
  field.rect(field.bounds, { wash: BACK_COLOUR });
  const [lozenges, glints] = [[''], ['']];
  for (let y = -2; y <= 238; y += 30) {
    for (let x = -6; x <= 170; x += 22) {
      lozenges.push(`M${x} ${y - 15}l11 15l-11 15l-11 -15Z`);
      glints.push(sparkle(x + 11, y + 15, 3));
    }
  }
  field.path(lozenges.join(''), { wash: blend(BACK_COLOUR, NIGHT, 0.22) });
  field.path(glints.join(''), { wash: blend(BACK_COLOUR, GOLD, 0.55) });
  back.place(field.cut(), 8, 8);
  back.rect(inset(back.bounds, 8), { stroke: GOLD, width: 1.6 }, 2);
  back.rect(inset(back.bounds, 13), { stroke: GOLD, width: 0.6 }, 1);
  const centre = CARD.height / 2;
  const edge = frameColour(BACK_COLOUR);
  back.path(sparkle(MIDDLE, centre, 82), { wash: GOLD, stroke: edge, width: 1 });
  back.circle(MIDDLE, centre, 50, { wash: edge, stroke: GOLD, width: 2.4 });
  back.circle(MIDDLE, centre, 44, { stroke: GOLD, width: 1.8, dash: '0 5.53', roundEnds: true });
  emblem(back, 'crown', [MIDDLE, centre - 2], 60, { face: GOLD, edge });
  return back;
}
