import { noSuch } from '#shared/kernel';
import type { Size } from '#shared/tabletop/grid';
import { INCH, MILLIMETRE, type Box, type Card } from './model';
import type { PrintOptions } from './request';
import { styleSchema, type CardItem, type CardStyle } from './style';

/** Upright, in inches. */
const SIZES: Record<CardStyle['size'], [width: number, height: number]> = {
  poker: [2.5, 3.5],
  bridge: [2.25, 3.5],
  tarot: [2.75, 4.75],
  mini: [1.75, 2.5],
  square: [2.5, 2.5],
};

/** Print shops want this much bleed outside the trim, and no text as near to it inside. */
export const SHOP_BLEED = INCH / 8;

/** For a card without a style. */
export const PLAIN_STYLE = styleSchema.parse({ id: 'plain', name: 'Plain', art: 'whole' });

/** The room that the text leaves around it for the border. */
const PADDING = 5;
const KICKER_HEIGHT = 9;
const DESCENT = 3;
const ART_GAP = 5;
const LANDSCAPE_ART_SHARE = 38;
/** A figure is drawn at least this wide, and scaled down on a narrower card. */
const LEAST_FIGURE_WIDTH = 140;

/** Where the parts of a card go, in points from the top left of its trim. */
export interface CardLayout extends Size {
  margin: number;
  border: number;
  title: Box;
  kicker: Box;
  /** All the room under the heading. */
  body: Box;
  /** How the body is divided, if the art has a fixed share of it. */
  split?: { art: Box; text: Box };
}

/** To the nearest half point. */
function points(millimetres: number): number {
  return Math.round(millimetres * MILLIMETRE * 2) / 2;
}

function splitOf(body: Box, share: number, isLandscape: boolean): CardLayout['split'] {
  const [start, length] = isLandscape ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const taken = Math.round((body[length] * share) / 100);
  return {
    art: { ...body, [length]: taken - ART_GAP },
    text: { ...body, [start]: body[start] + taken, [length]: body[length] - taken },
  };
}

export function cardLayout(style: CardStyle = PLAIN_STYLE): CardLayout {
  const isLandscape = style.orientation === 'landscape' && style.size !== 'square';
  const [across, down] = SIZES[style.size];
  const [width, height] = isLandscape ? [down * INCH, across * INCH] : [across * INCH, down * INCH];
  const border = style.border_width === undefined ? undefined : points(style.border_width);
  const usualMargin = Math.max(style.size === 'mini' ? 10 : 12, (border ?? 0) + PADDING);
  const margin = style.margin === undefined ? usualMargin : points(style.margin);
  const line = { x: margin, width: width - 2 * margin };
  const title = {
    ...line,
    y: margin - 1,
    height: Math.max(19, Math.round(style.title_size * 1.4)),
  };
  const kicker = { ...line, y: title.y + title.height + 1, height: KICKER_HEIGHT };
  const hasPlate = style.heading === 'band' || style.art === 'full_bleed';
  const top = kicker.y + kicker.height + (hasPlate ? 2 : 1) * PADDING;
  // The body ends on a baseline, below which letters still reach.
  const bottom = margin < SHOP_BLEED ? margin : Math.max(margin + 1, SHOP_BLEED + DESCENT);
  const body = { ...line, y: top, height: height - top - bottom };
  const share = style.art_share ?? (isLandscape ? LANDSCAPE_ART_SHARE : undefined);
  return {
    width,
    height,
    margin,
    border: border ?? Math.max(0, margin - PADDING),
    title,
    kicker,
    body,
    split: share === undefined ? undefined : splitOf(body, share, isLandscape),
  };
}

/** The size at which to draw a figure that fills a card. */
export function figureRoom(style: CardStyle | undefined): Size {
  const { width, height } = cardLayout(style).body;
  const zoom = Math.max(1, LEAST_FIGURE_WIDTH / width);
  return { width: width * zoom, height: Math.floor(height * zoom) };
}

/** The item's own style, or else the one that the whole print is in. */
export function styleOf(
  { styles }: { styles: readonly CardStyle[] },
  options: PrintOptions,
  item: CardItem = {},
): CardStyle | undefined {
  const wanted = item.card_style ?? options.style;
  if (wanted === undefined) return undefined;
  const ids = styles.map(({ id }) => id);
  const style = styles[ids.indexOf(wanted)];
  if (!style) throw new Error(`There is ${noSuch('card style', wanted, ids)}`);
  return style;
}

/** The card in a style, with the copies and the focal point that its item asks for. */
export function styled(card: Card, style: CardStyle | undefined, item: CardItem = {}): Card {
  return { ...card, style, focus: item.focus, copies: item.copies ?? card.copies };
}
