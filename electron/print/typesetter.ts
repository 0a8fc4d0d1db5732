import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packageRoot } from '#electron/storage/locations';
import { inputsOf, withoutMarks, type DocumentSource } from './typst-inputs';

const FONTS = [
  'cinzel/700Bold/Cinzel_700Bold',
  'alegreya-sans/400Regular/AlegreyaSans_400Regular',
  'alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic',
  'alegreya-sans/700Bold/AlegreyaSans_700Bold',
];

const INVISIBLE = /[\p{Cf}\p{Z}\p{Variation_Selector}]/u;

const PROBLEMS: Record<string, string> = {
  continued: 'has more than fits on a card, so it continues on another.',
  cut: 'is too long for its place, and is cut short.',
};

const PAGE_START = /^(?= {4}<path class="typst-shape")/m;
const PAGE_SIZE = /d="M 0 0v ([\d.]+) h ([\d.]+)/;
const DEFINITION = /^ {8}<(\w+) id="([^"]+)"[^]*?^ {8}<\/\1>/gm;

/**
 * Typst gives all pages as one SVG: a white sheet and a group for each, then what they share.
 * This makes each a document of its own.
 */
function splitPages(svg: string): string[] {
  const shared = svg.search(/^ {4}<defs |^<\/svg>/m);
  const definitions = new Map(
    [...svg.slice(shared).matchAll(DEFINITION)].map(([all, , id]) => [id, all]),
  );
  return svg
    .slice(0, shared)
    .split(PAGE_START)
    .slice(1)
    .map((page) => {
      const [, height = 0, width = 0] = (PAGE_SIZE.exec(page) ?? []).map(Number);
      const used = new Set(
        [...page.matchAll(/#([a-z][0-9A-F]{20,})/g)].map(([, id]) => definitions.get(id) ?? ''),
      );
      const frame = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
      const spaces =
        'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
      return `<svg ${spaces} ${frame}><defs>${[...used].join('')}</defs>${page.replace(/^ {4}<g transform="[^"]*"/m, '<g')}</svg>`;
    });
}

/** A document that has been laid out. */
export interface TypesetDocument {
  warnings: string[];
  /** The characters for which there is no font. */
  missing: string[];
  pdf(): Uint8Array;
  /** As SVG. */
  pages(): string[];
  /** The pages' names, if each holds a single card or piece. */
  names(): string[];
}

/** Typst, with the project's templates and fonts. The system's fonts fill in other scripts. */
export class Typesetter {
  private readonly folder = join(packageRoot(), 'resources', 'print');
  private readonly pictures = new Set<string>();
  private readonly hasGlyph = new Map<string, boolean>();
  readonly compiler: NodeCompiler;

  constructor() {
    const { resolve } = createRequire(import.meta.url);
    const fontPaths = FONTS.map((font) => dirname(resolve(`@expo-google-fonts/${font}.ttf`)));
    this.compiler = NodeCompiler.create({ workspace: this.folder, fontArgs: [{ fontPaths }] });
  }

  /** False if the picture is damaged. It then prints as a question mark. */
  addPicture(hash: string, bytes: Uint8Array): boolean {
    this.compiler.mapShadow(join(this.folder, 'pictures', hash), Buffer.from(bytes));
    const isValid = this.canPrint('#image("/pictures/" + sys.inputs.it, width: 1pt)', hash);
    if (isValid) this.pictures.add(hash);
    return isValid;
  }

  typeset(source: DocumentSource): TypesetDocument {
    const inputs = inputsOf(source, [...this.pictures]);
    const outcome = this.compiler.compile({ mainFilePath: join(this.folder, 'main.typ'), inputs });
    const document = outcome.result;
    if (!document) {
      const errors = (outcome.takeError()?.shortDiagnostics ?? []) as { message: string }[];
      throw new Error(
        `${source.name} could not be laid out: ${errors.map(({ message }) => message).join('; ')}`,
      );
    }
    const warnings = this.query<{ name: string; problem: string }>(document, 'warning');
    return {
      warnings: warnings.map(({ name, problem }) => `“${withoutMarks(name)}” ${PROBLEMS[problem]}`),
      missing: this.missingGlyphs(inputs.components),
      pdf: () => this.compiler.pdf(document, { pdfTags: false }),
      pages: () => splitPages(this.compiler.plainSvg(document)),
      names: () => this.query<string>(document, 'single').map(withoutMarks),
    };
  }

  /** Frees what Typst keeps to make a second run faster. */
  clearCache(): void {
    this.compiler.evictCache(0);
  }

  clear(): void {
    this.pictures.clear();
    this.compiler.resetShadow();
    this.clearCache();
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

  private query<Note>(document: NodeTypstDocument, label: string): Note[] {
    return this.compiler.query(document, { selector: `<${label}>`, field: 'value' }) as Note[];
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
