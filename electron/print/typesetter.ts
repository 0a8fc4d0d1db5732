import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { join } from 'node:path';
import type { PictureSizes } from '#shared/print/spec';
import type { Size } from '#shared/tabletop/grid';
import { packageRoot } from '#electron/storage/locations';
import { LEAST_DPI } from './card-look';
import { bundledFontFolders, renamedFont, type OwnFont } from './fonts';
import { splitPages, standIn, withPictures } from './svg-pages';
import { inputsOf, withoutMarks, type DocumentSource } from './typst-inputs';

const INVISIBLE = /[\p{Cf}\p{Z}\p{Variation_Selector}]/u;

/** A font that Typst cannot read sets nothing, and one without outlines sets nothing of any height. */
const FONT_TRIAL = `#set text(font: sys.inputs.it, fallback: false, top-edge: "bounds", bottom-edge: "bounds")
#let trial = "Hamburgefonstiv 0123"
#context assert(measure(trial).values().all(length => length > 0pt))
#trial`;

interface Note {
  name: string;
  problem: 'continued' | 'cut' | 'outside' | 'coarse';
  dpi: number;
}

function warningOf({ name, problem, dpi }: Note): string {
  const problems = {
    continued: 'has more than fits on a card, so it continues on another.',
    cut: 'is too long for its place, and is cut short.',
    outside: 'has text outside the safe area.',
    coarse: `has art that prints at ${dpi} dpi. Under ${LEAST_DPI}, it looks blurred.`,
  };
  return `“${withoutMarks(name)}” ${problems[problem]}`;
}

/** Describes the card on a page of singles. */
export interface SinglePage {
  name: string;
  copies: number;
  /** Of its trim, in points. */
  size: Size;
  /** False for its deck's plain back. */
  hasOwnBack: boolean;
}

/** A document that has been laid out. */
export interface TypesetDocument {
  warnings: string[];
  /** The characters for which there is no font. */
  missing: string[];
  pdf(): Uint8Array;
  /** As SVG. */
  pages(): string[];
  singles(): SinglePage[];
}

/** Typst, with the project's templates and fonts. The system's fonts fill in other scripts. */
export class Typesetter {
  private readonly folder = join(packageRoot(), 'resources', 'print');
  private readonly pictures = new Map<string, Uint8Array>();
  private sizes: PictureSizes = {};
  private readonly hasGlyph = new Map<string, boolean>();
  /** Names the user's fonts that the compiler has. */
  private fontsKey = '';
  compiler = this.compilerWith([]);

  /** Call it before pictures are added. Returns the hash of a font that is damaged, if any is. */
  useFonts(given: (OwnFont & { bytes: Uint8Array })[]): string | undefined {
    const fonts = new Map(given.map((font) => [`${font.family}${font.hash}`, font]));
    const key = [...fonts.keys()].sort().join();
    if (key === this.fontsKey) return undefined;
    const blobs: Buffer[] = [];
    for (const { bytes, ...font } of fonts.values()) {
      const named = renamedFont(bytes, font);
      // Each is also loaded alone, where no other of its family can stand in for it.
      const alone = renamedFont(bytes, { ...font, family: `Only${font.hash}` });
      if (!named || !alone) return font.hash;
      blobs.push(named, alone);
    }
    this.compiler = this.compilerWith(blobs);
    this.hasGlyph.clear();
    const damaged = [...fonts.values()].find(
      ({ hash }) => !this.canPrint(FONT_TRIAL, `Only${hash}`),
    );
    this.fontsKey = damaged ? 'damaged' : key;
    return damaged?.hash;
  }

  /** False if the picture is damaged. */
  addPicture(hash: string, bytes: Uint8Array, size: Size): boolean {
    this.compiler.mapShadow(join(this.folder, 'pictures', hash), Buffer.from(bytes));
    this.compiler.mapShadow(join(this.folder, 'stand-ins', hash), standIn(hash, size));
    const isValid = this.canPrint('#image("/pictures/" + sys.inputs.it, width: 1pt)', hash);
    this.clearCache();
    this.pictures.set(hash, bytes);
    this.sizes[hash] = size;
    return isValid;
  }

  typeset(source: DocumentSource): TypesetDocument {
    const isPdf = source.form === 'sheets' || source.form === 'shop-deck';
    const inputs = inputsOf(source, this.sizes, isPdf ? 'pictures' : 'stand-ins');
    const outcome = this.compiler.compile({ mainFilePath: join(this.folder, 'main.typ'), inputs });
    const document = outcome.result;
    if (!document) {
      const errors = (outcome.takeError()?.shortDiagnostics ?? []) as { message: string }[];
      throw new Error(
        `${source.name} could not be laid out: ${errors.map(({ message }) => message).join('; ')}`,
      );
    }
    return {
      warnings: this.query<Note>(document, 'warning').map(warningOf),
      missing: this.missingGlyphs(inputs.components),
      pdf: () => this.compiler.pdf(document, { pdfTags: false }),
      pages: () =>
        splitPages(this.compiler.plainSvg(document)).map((page) =>
          withPictures(page, this.pictures),
        ),
      singles: () =>
        this.query<SinglePage>(document, 'single').map((card) => ({
          ...card,
          name: withoutMarks(card.name),
        })),
    };
  }

  /** Frees what Typst keeps to make a second run faster. */
  clearCache(): void {
    this.compiler.evictCache(0);
  }

  clear(): void {
    this.pictures.clear();
    this.sizes = {};
    this.compiler.resetShadow();
    this.clearCache();
  }

  private compilerWith(fontBlobs: Buffer[]): NodeCompiler {
    // In the other order, the compiler aborts the process.
    const fontArgs = [{ fontBlobs }, { fontPaths: bundledFontFolders() }];
    return NodeCompiler.create({ workspace: this.folder, fontArgs });
  }

  private missingGlyphs(text: string): string[] {
    const search = (letters: string[]): void => {
      const half = letters.length >> 1;
      const arePrinted = this.canPrint('#sys.inputs.it', letters.join(' '), 'a-2b');
      if (arePrinted || half === 0)
        for (const letter of letters) this.hasGlyph.set(letter, arePrinted);
      else [letters.slice(0, half), letters.slice(half)].forEach(search);
    };
    const letters = [...new Set(text.replace(/[\0-\u017f]+/g, ''))].filter(
      (letter) => !INVISIBLE.test(letter),
    );
    const untried = letters.filter((letter) => !this.hasGlyph.has(letter));
    if (untried.length > 0) search(untried);
    return letters.filter((letter) => !this.hasGlyph.get(letter));
  }

  private query<Value>(document: NodeTypstDocument, label: string): Value[] {
    return this.compiler.query(document, { selector: `<${label}>`, field: 'value' }) as Value[];
  }

  /** PDF/A refuses a character that no font has, where a plain PDF shows an empty box. */
  private canPrint(source: string, it: string, pdfStandard?: string): boolean {
    const mainFileContent = `#set document(date: datetime(year: 2000, month: 1, day: 1))\n${source}`;
    try {
      this.compiler.pdf({ mainFileContent, inputs: { it } }, { pdfStandard });
      return true;
    } catch {
      return false;
    }
  }
}
