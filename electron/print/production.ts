import { pictureSize, readPicture, safeFileName, type NamedBytes } from '../../shared/formats';
import {
  composeOrder,
  editionOf,
  markdownOf,
  type Component,
  type Order,
  type PictureSizes,
} from '../../shared/print';
import { pngOf } from './png';
import type { Press } from './press';

export interface PrintJob {
  order: Order;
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

export interface Product {
  files: PrintedFile[];
  warnings: string[];
}

/** Told before each step. It may throw to stop the work. */
export type OnStep = (share: number, note: string) => void;

const WHOLE_SET = 'print-and-play';
/** How long the steps take, against each other. */
const WEIGHTS = { pdf: 1, png: 4 };

function loadPictures(press: Press, pictures: Uint8Array[], warnings: Set<string>): PictureSizes {
  const sizes: PictureSizes = {};
  for (const picture of pictures.flatMap((bytes) => readPicture(bytes) ?? [])) {
    const size = pictureSize(picture);
    if (size && press.addPicture(picture.hash, picture.bytes)) sizes[picture.hash] = size;
    else warnings.add(`The picture ${picture.hash.slice(0, 8)} is damaged, and is left out.`);
  }
  return sizes;
}

function glyphWarning(letters: string[]): string {
  const code = (letter: string): string =>
    (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const named = letters.map((letter) => `${letter} (U+${code(letter)})`);
  return `No font on this computer has ${named.join(', ')}. Each prints as an empty box.`;
}

function hasSingles({ sections }: Component): boolean {
  return sections.some((one) => 'cards' in one || (one.type === 'plates' && one.pieces.length > 0));
}

/** Makes all files of an order, in memory. Their names are safe paths inside one folder. */
export function produce(press: Press, job: PrintJob, onStep: OnStep = () => undefined): Product {
  const { order, content } = job;
  const warnings = new Set<string>();
  const missing = new Set<string>();
  const files: PrintedFile[] = [];
  const taken = new Set<string>();
  const add = (
    component: string,
    folder: string,
    title: string,
    extension: string,
    data: Uint8Array | string,
  ): void => {
    const first = folder + safeFileName(title, extension);
    let name = first;
    // Some file systems ignore case.
    for (let copy = 2; taken.has(name.toLowerCase()); copy++)
      name = first.replace(/(?=\.\w+$)/, ` ${copy}`);
    taken.add(name.toLowerCase());
    files.push({ component, name, bytes: typeof data === 'string' ? Buffer.from(data) : data });
  };

  onStep(0, 'Gathering the pieces');
  const components = composeOrder(order, content, loadPictures(press, job.pictures, warnings));
  const common = { edition: editionOf(order.game), options: order.options };
  const set = (name: string, parts: Component[], singles = false): ReturnType<Press['set']> => {
    const proof = press.set({ ...common, name, components: parts, singles });
    for (const warning of proof.warnings) warnings.add(warning);
    const unreported = proof.missing.filter((letter) => !missing.has(letter));
    if (unreported.length > 0) warnings.add(glyphWarning(unreported));
    for (const letter of unreported) missing.add(letter);
    return proof;
  };
  if (job.preview) {
    onStep(0, 'Laying out');
    for (const one of components) {
      set(one.name, [one])
        .pages()
        .forEach((page, index) => add(one.id, '', `${one.id} ${index + 1}`, 'svg', page));
    }
    return { files, warnings: [...warnings] };
  }

  // An item's files carry its id, so that printing another to the same folder replaces nothing.
  const stem = (id: string): string => (order.only ? `${order.only.id} ${id}` : id);
  const printed = order.formats.includes('pdf') ? components : [];
  const pictured = order.formats.includes('png') ? components.filter(hasSingles) : [];
  const total = 2 * WEIGHTS.pdf * printed.length + WEIGHTS.png * pictured.length || 1;
  let done = 0;
  for (const one of printed) {
    onStep(done / total, one.name);
    add(one.id, '', stem(one.id), 'pdf', set(one.name, [one]).pdf());
    done += WEIGHTS.pdf;
  }
  if (printed.length > 1) {
    onStep(done / total, 'The whole set');
    add('set', '', stem(WHOLE_SET), 'pdf', set(common.edition.title, printed).pdf());
  }
  done += WEIGHTS.pdf * printed.length;
  for (const one of pictured) {
    onStep(done / total, `${one.name} as pictures`);
    const proof = set(one.name, [one], true);
    const [names, pages] = [proof.names(), proof.pages()];
    pages.forEach((page, index) => {
      onStep((done + (WEIGHTS.png * index) / pages.length) / total, `${one.name} as pictures`);
      // A deck holds several of some cards.
      if (page !== pages[index - 1])
        add(one.id, `${one.id}/`, names[index] ?? one.name, 'png', pngOf(page));
    });
    done += WEIGHTS.png;
  }
  for (const { id, sections } of order.formats.includes('md') ? components : []) {
    for (const book of sections.filter((section) => section.type === 'book')) {
      add(id, '', sections.length > 1 ? `${id} ${book.name}` : stem(id), 'md', markdownOf(book));
    }
  }
  if (order.formats.includes('json'))
    add('content', '', 'content', 'json', `${JSON.stringify(content, null, 2)}\n`);
  return { files, warnings: [...warnings] };
}
