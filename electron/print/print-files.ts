import { safeFileName } from '#shared/content';
import { buildChanges, buildComponents, buildTable, markdownOf, onPaper } from '#shared/print';
import type { Component, PrintOptions, PrintRequest, PrintSpec } from '#shared/print';
import { JobFiles } from './job-files';
import { pictureFiles } from './picture-files';
import type { Press, PrintedFile } from './press';
import { shopFiles } from './shop-files';
import { ttsFiles } from './tts/save';
import type { TypesetDocument, Typesetter } from './typesetter';
import type { DocumentForm } from './typst-inputs';

export type { PrintedFile };

export interface PrintJob {
  order: PrintRequest;
  content: unknown;
  /** The content of the version that the order's `since` names. */
  earlier?: unknown;
  /** The bytes of the pictures and fonts that the content uses. */
  pictures: Uint8Array[];
  /** Gives the pages as SVG, and nothing else. */
  preview?: boolean;
}

export interface PrintResult {
  files: PrintedFile[];
  warnings: string[];
}

/** Called before each step. It may throw to stop the work. */
type OnStep = (share: number, note: string) => void;

const WHOLE_SET = 'print-and-play';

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
  const files = new JobFiles(content, job.pictures);
  const { formats, only } = order;
  const components = order.since
    ? buildChanges(spec, order, { content, earlier: job.earlier }, files.sizes)
    : buildComponents(spec, order, content, files.sizes);
  const laid =
    formats.includes('tts') && !job.preview ? [buildTable(spec, order, content, files.sizes)] : [];
  files.load(typesetter, [...components, ...laid.flatMap((one) => one.components)], warnings);
  const typeset = (
    name: string,
    components: Component[],
    form: DocumentForm = 'sheets',
    changes: Partial<PrintOptions> = {},
  ): TypesetDocument => {
    const options = { ...order.options, ...changes };
    const isPaper = form === 'sheets' || form === 'preview';
    const pages = components.map((one) => (isPaper ? onPaper(one, options) : one));
    const document = typesetter.typeset({ spec, options, name, components: pages, form });
    for (const warning of document.warnings) warnings.add(warning);
    const unreported = document.missing.filter((letter) => !missing.has(letter));
    if (unreported.length > 0) warnings.add(glyphWarning(unreported));
    for (const letter of unreported) missing.add(letter);
    return document;
  };
  if (job.preview) {
    onStep(0, 'Laying out');
    for (const one of components) {
      const pages = typeset(one.name, [one], 'preview').pages();
      yield* pages.map((page, index) => file(one.id, `${one.id} ${index + 1}.svg`, page));
    }
    return;
  }

  // An item's files carry its id, so that printing another to the same folder replaces nothing.
  const items =
    only && (only.length > 3 ? `${only[0]?.id} and others` : only.map(({ id }) => id).join(', '));
  const stem = (id: string): string => (items && !order.kit ? `${items} ${id}` : id);
  const printed = formats.includes('pdf') ? components : [];
  const pictured = formats.includes('png') ? components : [];
  const decks = components.filter(({ sections }) => sections.some(({ type }) => type === 'cards'));
  const ordered = formats.includes('shop') ? decks : [];
  // Each component is typeset twice: alone, and in the whole set.
  const steps = 2 * printed.length + pictured.length + ordered.length + laid.length;
  for (const [at, one] of printed.entries()) {
    onStep(at / steps, one.name);
    yield file(one.id, safeFileName(stem(one.id), 'pdf'), typeset(one.name, [one]).pdf());
  }
  if (printed.length > 1) {
    onStep(printed.length / steps, 'The whole set');
    yield file('set', safeFileName(stem(WHOLE_SET), 'pdf'), typeset(spec.title, printed).pdf());
  }
  let [done, latest] = [2 * printed.length, ''];
  const press: Press = {
    file,
    typeset: (one, form, changes) => typeset(one.name, [one], form, changes),
    clearCache: () => typesetter.clearCache(),
    step(note, share) {
      if (latest && note !== latest) done += 1;
      latest = note;
      onStep(Math.min(1, (done + share) / Math.max(1, steps)), note);
    },
  };
  for (const one of pictured) yield* pictureFiles(press, one);
  yield* shopFiles(press, ordered, stem);
  for (const { name, table } of laid) yield* ttsFiles(press, stem(name), table, order.address);
  for (const { id, sections } of formats.includes('md') ? components : []) {
    for (const book of sections.filter((section) => section.type === 'book')) {
      const title = sections.length > 1 ? `${id} ${book.name}` : stem(id);
      yield file(id, safeFileName(title, 'md'), markdownOf(book));
    }
  }
  if (formats.includes('json'))
    yield file('content', 'content.json', `${JSON.stringify(content, null, 2)}\n`);
}
