import { z } from 'zod';
import { added, capitalised, idSchema, titled } from '#shared/kernel';

const CARD_SIZES = ['poker', 'bridge', 'tarot', 'mini', 'square'] as const;
export const BUNDLED_FONTS = {
  cinzel: 'Cinzel',
  'alegreya-sans': 'Alegreya Sans',
  oswald: 'Oswald',
};

export const colourSchema = z
  .string()
  .trim()
  .refine((text) => /^#[0-9a-f]{6}$/i.test(text), 'write a colour like `#a8452c`')
  .meta({ examples: ['#a8452c'] });

const pictureSchema = z
  .string()
  .trim()
  .regex(/^picture:[0-9a-f]{64}$/, { error: 'name a .png, .jpg or .webp file' })
  .meta({ file: 'picture' });

const FONT_FILE = 'font:[0-9a-f]{64}';
const bundled = Object.keys(BUNDLED_FONTS);

const fontFileSchema = z
  .string()
  .trim()
  .regex(new RegExp(`^${FONT_FILE}$`), { error: 'name a .ttf or .otf file' })
  .meta({ file: 'font' });

const fontSchema = z
  .string()
  .trim()
  .regex(new RegExp(`^(?:${[...bundled, FONT_FILE].join('|')})$`), {
    error: `write ${bundled.map((id) => `\`${id}\``).join(', ')}, or the name of a .ttf or .otf file`,
  })
  .meta({ file: 'font', examples: bundled });

const percent = z.int().min(0).max(100);
const focusSchema = z.tuple([percent, percent]);
const FOCUS = 'The point of the picture to keep in view, in percent from its left and its top.';

/** How cards are printed. Its defaults are the look of a card that has no style. */
export const styleSchema = z.object({
  ...titled,
  size: z.enum(CARD_SIZES).default('poker'),
  orientation: z.enum(['portrait', 'landscape']).default('portrait'),
  art: z.enum(['window', 'full_bleed', 'whole', 'none']).default('window').meta({
    description: 'Cropped to a window, spread over the card, or shown whole.',
  }),
  art_share: z.int().min(20).max(80).optional().meta({
    title: 'Art share, %',
    description: 'Of the room under the name. Without it, the art takes what the text leaves.',
  }),
  focus: focusSchema.default([50, 50]).meta({ title: 'Focal point', description: FOCUS }),
  paper: colourSchema.default('#ffffff'),
  ink: colourSchema.default('#2b2620'),
  title_ink: colourSchema.optional().meta({ description: 'Without it, the ink.' }),
  accent: colourSchema.optional().meta({ description: 'Without it, each card’s own colour.' }),
  border: colourSchema.optional().meta({ description: 'Without it, a tint of the accent.' }),
  title_font: fontSchema.default('cinzel'),
  text_font: fontSchema.default('alegreya-sans'),
  bold_font: fontFileSchema.optional().meta({ description: 'The bold of your own text font.' }),
  italic_font: fontFileSchema.optional().meta({ description: 'The italic of your own text font.' }),
  title_size: z.number().min(8).max(20).default(11.5).meta({ title: 'Title, points' }),
  text_size: z.number().min(6.5).max(14).default(8.5).meta({
    title: 'Text, points',
    description: 'Short text is set two points larger, and long text smaller.',
  }),
  heading: z.enum(['line', 'band', 'plain']).default('line'),
  align: z.enum(['left', 'center']).default('left'),
  margin: z.number().min(0).max(10).optional().meta({
    title: 'Margin, mm',
    description: 'From the edge to the text. Print shops need 3.2 mm.',
  }),
  border_width: z.number().min(0).max(8).optional().meta({ title: 'Border, mm' }),
  corners: z.number().min(0).max(6).default(2).meta({ title: 'Corners, mm' }),
  opacity: percent.default(86).meta({
    title: 'Opacity, %',
    description: 'Of the paper behind the text, over full-bleed art.',
  }),
  frame: pictureSchema.optional().meta({
    title: 'Frame picture',
    description: 'Covers the card, behind its text, in place of the border.',
  }),
  frame_over_art: z.boolean().default(false).meta({
    description: 'For a frame with a transparent window.',
  }),
  back: pictureSchema.optional().meta({
    title: 'Back picture',
    description: 'Covers each back that holds no rules.',
  }),
});
export type CardStyle = z.infer<typeof styleSchema>;

/** What an item that is printed as a card may say of it. */
export const cardKeys = {
  card_style: added(idSchema.meta({ refersTo: ['styles'] }), 'How its card looks.', 'Card style'),
  copies: added(z.int().min(0).max(99), 'How many of its card to print.'),
  focus: added(focusSchema, FOCUS, 'Focal point'),
};
export type CardItem = z.infer<z.ZodObject<typeof cardKeys>>;

/** Such as "Tarot cards, portrait". */
export function describeShape({ size, orientation }: CardStyle): string {
  return size === 'square' ? 'Square cards' : `${capitalised(size)} cards, ${orientation}`;
}
