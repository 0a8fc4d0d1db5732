import {
  describeDamaged,
  describeUse,
  isPicture,
  picturesUsedBy,
  pictureSize,
  readAttachment,
  type Picture,
} from '#shared/content';
import { capitalised, listed } from '#shared/kernel';
import { cardLayout, MILLIMETRE, SHOP_BLEED } from '#shared/print';
import type { Card, CardStyle, Component, PictureSizes } from '#shared/print';
import { coverOf, LEAST_DPI } from './card-look';
import { ownFontsOf } from './fonts';
import { decodePictures } from './plain-pictures';
import type { Typesetter } from './typesetter';

/** The pictures and fonts that come with a job. */
export class JobFiles {
  private readonly files: Map<string, Picture>;
  /** From their headers. One that has none is found out once it is decoded. */
  readonly sizes: PictureSizes = {};

  constructor(
    private readonly content: unknown,
    given: Uint8Array[],
  ) {
    const files = given.flatMap((bytes) => readAttachment(bytes) ?? []);
    this.files = new Map(files.map((file) => [file.hash, file]));
    for (const file of files) this.sizes[file.hash] = pictureSize(file) ?? { width: 1, height: 1 };
  }

  /** Hands the typesetter those that the components use. Throws at one that is broken. */
  load(typesetter: Typesetter, components: Component[], warnings: Set<string>): void {
    const byStyle = cardsByStyle(components);
    const fonts = [...byStyle.keys()].flatMap(ownFontsOf).map((font) => {
      const bytes = this.files.get(font.hash)?.bytes;
      if (!bytes) throw new Error(`${this.describe(font.hash)} is missing.`);
      return { ...font, bytes };
    });
    const brokenFont = typesetter.useFonts(fonts);
    if (brokenFont) throw this.damaged(brokenFont);

    const used = picturesUsedBy(this.content).length > 0 ? picturesUsedBy(components) : [];
    for (const hash of used.filter((each) => !this.files.has(each)))
      warnings.add(`${this.describe(hash)} is missing, so it is left out.`);
    const pictures = used.flatMap((hash) => this.files.get(hash) ?? []).filter(isPicture);
    // Decodes again, since packs and older databases hold pictures in their original formats.
    for (const [hash, plain] of decodePictures(pictures)) {
      if (!plain || !typesetter.addPicture(hash, plain.bytes, this.sizes[hash]!))
        throw this.damaged(hash);
    }
    for (const [style, cards] of byStyle)
      for (const warning of styleWarnings(style, cards, this.sizes)) warnings.add(warning);
  }

  private describe(hash: string): string {
    return capitalised(describeUse(this.content, hash));
  }

  private damaged(hash: string): Error {
    return new Error(`${capitalised(describeDamaged(this.content, hash))}.`);
  }
}

function cardsByStyle(components: Component[]): Map<CardStyle, Card[]> {
  const cards = components
    .flatMap(({ sections }) => sections)
    .flatMap((section) => (section.type === 'cards' ? section.cards : []));
  return Map.groupBy(
    cards.filter(({ style }) => style),
    ({ style }) => style!,
  );
}

function styleWarnings(style: CardStyle, cards: Card[], sizes: PictureSizes): string[] {
  const layout = cardLayout(style);
  const coarse = (['frame', 'back'] as const).flatMap((key) => {
    const { dpi = Infinity } = coverOf(style[key], layout, sizes) ?? {};
    if (dpi >= LEAST_DPI) return [];
    return `The ${key} picture of the style “${style.name}” prints at ${dpi} dpi. Under ${LEAST_DPI}, it looks blurred.`;
  });
  if (layout.margin >= SHOP_BLEED) return coarse;
  const names = listed([...new Set(cards.map(({ front }) => `“${front.name}”`))]);
  const safe = (SHOP_BLEED / MILLIMETRE).toFixed(1);
  return [
    ...coarse,
    `The style “${style.name}” has a margin under ${safe} mm, which puts text outside the safe area on ${names}.`,
  ];
}
