import { listed } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote, type FileDiagnostic } from '#shared/content/diagnostics';
import type { Source } from '#shared/content/reading/source';

const OTHERS_NAMED = 3;

/** All that was not understood. An edition repeats itself, so each doubt is said once. */
export class ImportWarnings {
  private readonly noted = new Map<string, { at: Cursor; subjects: Set<string> }>();

  add(subject: string, at: Cursor, sentence: string): void {
    const entry = this.noted.get(sentence) ?? { at, subjects: new Set() };
    entry.subjects.add(subject);
    this.noted.set(sentence, entry);
  }

  /** Those that first arose in this file. */
  diagnosticsFor(source: Source): FileDiagnostic[] {
    const here = [...this.noted].filter(([, { at }]) => at.source === source);
    return here.map(([sentence, { at, subjects }]) => {
      const [first, ...others] = subjects;
      const named = others.slice(0, OTHERS_NAMED).map(quote);
      if (others.length > named.length) named.push(`${others.length - named.length} more`);
      const also = others.length > 0 ? ` (also in ${listed(named)})` : '';
      return at.warning(`${first === source.file ? '' : `${first}: `}${sentence}${also}`);
    });
  }
}
