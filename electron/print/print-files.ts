import {
  describeDamaged,
  pictureSize,
  readPicture,
  safeFileName,
  type NamedBytes,
} from '#shared/content';
import {
  buildComponents,
  markdownOf,
  type Component,
  type PrintRequest,
  type PictureSizes,
  type PrintSpec,
  type Section,
} from '#shared/print';
import { capitalised } from '#shared/kernel';
import { decodePictures } from './plain-pictures';
import { pngOf } from './png';
import type { TypesetDocument, Typesetter } from './typesetter';

export interface PrintJob {
  order: PrintRequest;
  content: unknown;
  /** The bytes of the pictures that the content shows. */
  pictures: Uint8Array[];
  /** Gives the pages as SVG, and nothing else. */
  preview?: boolean;
}

export interface PrintedFile extends NamedBytes {
  /** The id of its component; `set` for the whole, and `content` for the data. */
  component: string;
}

export interface PrintResult {
  files: PrintedFile[];
  warnings: string[];
}

/** Called before each step. It may throw to stop the work. */
type OnStep = (share: number, note: string) => void;

const WHOLE_SET = 'print-and-play';

/** Typst holds all that it lays out at once, so a deck becomes pictures a few cards at a time. */
const CARDS_AT_A_TIME = 16;

/** Decodes again, since packs and older databases hold pictures in their original formats. */
function loadPictures(typesetter: Typesetter, job: PrintJob, warnings: Set<string>): PictureSizes {
  const sizes: PictureSizes = {};
  const given = job.pictures.flatMap((bytes) => readPicture(bytes) ?? []);
  for (const [hash, plain] of decodePictures(given)) {
    const size = plain && pictureSize(plain);
    if (size && typesetter.addPicture(hash, plain.bytes)) sizes[hash] = size;
    else warnings.add(`${capitalised(describeDamaged(job.content, hash))}, so it is left out.`);
  }
  return sizes;
}

/** The cards and pieces of a component, as small components that are typeset one at a time. */
function batchesOf(component: Component): Component[] {
  const sections = component.sections.flatMap((section): Section[] => {
    if (section.type === 'cutouts') return section.pieces.length > 0 ? [section] : [];
    if (section.type !== 'cards') return [];
    const batches = Map.groupBy(section.cards, (_, at) => Math.floor(at / CARDS_AT_A_TIME));
    return [...batches.values()].map((cards) => ({ ...section, cards }));
  });
  return sections.map((section) => ({ ...component, sections: [section] }));
}

function glyphWarning(letters: string[]): string {
  const code = (letter: string): string =>
    (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const named = letters.map((letter) => `${letter} (U+${code(letter)})`);
  return `No font on this computer has ${named.join(', ')}. Each prints as an empty box.`;
}

/** Makes a job's files one by one. Their names are safe paths inside one folder. */
export function* printFiles(
  typesetter: Typesetter,
  spec: PrintSpec,
  job: PrintJob,
  warnings: Set<string>,
  onStep: OnStep = () => undefined,
): Generator<PrintedFile, void> {
  const { order, content } = job;
  const missing = new Set<string>();
  const taken = new Set<string>();
  const file = (component: string, first: string, data: Uint8Array | string): PrintedFile => {
    let name = first;
    // Some file systems ignore case.
    for (let copy = 2; taken.has(name.toLowerCase()); copy++)
      name = first.replace(/(?=\.\w+$)/, ` ${copy}`);
    taken.add(name.toLowerCase());
    return { component, name, bytes: typeof data === 'string' ? Buffer.from(data) : data };
  };

  onStep(0, 'Gathering the pieces');
  const components = buildComponents(spec, order, content, loadPictures(typesetter, job, warnings));
  const { options, formats, only } = order;
  const typeset = (name: string, components: Component[], singles = false): TypesetDocument => {
    const document = typesetter.typeset({ spec, options, name, components, singles });
    for (const warning of document.warnings) warnings.add(warning);
    const unreported = document.missing.filter((letter) => !missing.has(letter));
    if (unreported.length > 0) warnings.add(glyphWarning(unreported));
    for (const letter of unreported) missing.add(letter);
    return document;
  };
  if (job.preview) {
    onStep(0, 'Laying out');
    for (const one of components) {
      const pages = typeset(one.name, [one]).pages();
      yield* pages.map((page, index) => file(one.id, `${one.id} ${index + 1}.svg`, page));
    }
    return;
  }

  // An item's files carry its id, so that printing another to the same folder replaces nothing.
  const stem = (id: string): string => (only ? `${only.id} ${id}` : id);
  const printed = formats.includes('pdf') ? components : [];
  const batches = formats.includes('png') ? components.flatMap(batchesOf) : [];
  // Each component is typeset twice: alone, and in the whole set.
  const steps = 2 * printed.length + batches.length;
  for (const [at, one] of printed.entries()) {
    onStep(at / steps, one.name);
    yield file(one.id, safeFileName(stem(one.id), 'pdf'), typeset(one.name, [one]).pdf());
  }
  if (printed.length > 1) {
    onStep(printed.length / steps, 'The whole set');
    yield file('set', safeFileName(stem(WHOLE_SET), 'pdf'), typeset(spec.title, printed).pdf());
  }
  for (const [at, one] of batches.entries()) {
    const document = typeset(one.name, [one], true);
    const [names, pages] = [document.names(), document.pages()];
    typesetter.clearCache();
    for (const [index, page] of pages.entries()) {
      onStep((2 * printed.length + at + index / pages.length) / steps, `${one.name} as pictures`);
      yield file(one.id, `${one.id}/${safeFileName(names[index] ?? one.name, 'png')}`, pngOf(page));
    }
  }
  for (const { id, sections } of formats.includes('md') ? components : []) {
    for (const book of sections.filter((section) => section.type === 'book')) {
      const title = sections.length > 1 ? `${id} ${book.name}` : stem(id);
      yield file(id, safeFileName(title, 'md'), markdownOf(book));
    }
  }
  if (formats.includes('json'))
    yield file('content', 'content.json', `${JSON.stringify(content, null, 2)}\n`);
}
