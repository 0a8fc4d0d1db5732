import { pictureOfIcon } from '#shared/kernel';
import { cardLayout, PLAIN_STYLE, SHOP_BLEED } from '#shared/print/card-layout';
import { inset } from '#shared/print/drawing';
import { INCH, MILLIMETRE } from '#shared/print/model';
import type { PictureSizes } from '#shared/print/spec';
import type { CardStyle } from '#shared/print/style';
import type { Size } from '#shared/tabletop/grid';
import { familiesOf } from './fonts';

export const LEAST_DPI = 200;

function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = Buffer.from(colour.slice(1), 'hex');
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** The style's shape and fonts, on white paper. */
function sparingInk(style: CardStyle): CardStyle {
  const { paper, ink } = PLAIN_STYLE;
  const bare = { title_ink: undefined, border: undefined, frame: undefined, back: undefined };
  const accent = isDark(style.paper) ? undefined : style.accent;
  const art = style.art === 'full_bleed' ? 'window' : style.art;
  const heading = style.heading === 'band' ? 'line' : style.heading;
  return { ...style, ...bare, paper, ink, accent, art, heading };
}

/** A picture that covers a card. Its shape tells whether it was made with bleed. */
export function coverOf(
  icon: string | undefined,
  card: Size,
  sizes: PictureSizes,
): { picture: string; hasBleed: boolean; dpi: number } | null {
  const pixels = sizes[pictureOfIcon(icon) ?? ''];
  if (!icon || !pixels) return null;
  const bled = inset({ x: 0, y: 0, ...card }, -SHOP_BLEED);
  const misfit = ({ width, height }: Size): number =>
    Math.abs(width / height - pixels.width / pixels.height);
  // A square card has the same shape either way, so there the size at 300 dpi tells.
  const hasBleed =
    card.width === card.height
      ? pixels.width % ((bled.width / INCH) * 300) === 0
      : misfit(bled) < misfit(card);
  const { width, height } = hasBleed ? bled : card;
  const dpi = Math.floor(INCH * Math.min(pixels.width / width, pixels.height / height));
  return { picture: icon, hasBleed, dpi };
}

/** A style as `resources/print/card-faces.typ` reads it. */
export function lookOf(
  given: CardStyle,
  inkSaving: boolean,
  sizes: PictureSizes,
): { look: object; colours: object } {
  const style = inkSaving ? sparingInk(given) : given;
  const { width, height, split = null, ...layout } = cardLayout(given);
  const { art, heading, align, opacity, focus, paper, ink, accent, border } = style;
  const trim = { x: 0, y: 0, width, height };
  const families = familiesOf(style);
  const look = {
    ...layout,
    ...{ trim, bled: inset(trim, -SHOP_BLEED), split, art, heading, align, opacity, focus },
    corners: style.corners * MILLIMETRE,
    frame: coverOf(style.frame, trim, sizes),
    frameOverArt: style.frame_over_art,
    back: coverOf(style.back, trim, sizes),
    font: families.text,
    titleFont: families.title,
    titleSize: style.title_size,
    textSize: style.text_size,
    // `textWidth` knows the usual fonts only. Text in any other is measured.
    isKnown:
      style.text_font === PLAIN_STYLE.text_font && style.title_font === PLAIN_STYLE.title_font,
  };
  const colours = { paper, ink, accent, border, title: style.title_ink };
  return { look, colours: { ...colours, isDark: isDark(paper), hasBand: heading === 'band' } };
}
