import type { Diagnostic, FileDiagnostic } from '../diagnostics';
import { encodeText } from '../files/bytes';
import { merged } from '../merge';
import { writeYaml } from '../packs/yaml-writer';
import { extendsAnother } from '../packs/file-kind';
import { findParents } from '../packs/inheritance';
import { conformSource, type Reading } from '../reading/document';
import { readSource } from '../reading/source';
import { withUnknownKeys } from './data';
import { kindOf, type ContentModel, type ItemKey, type ItemValue } from './model';

function schemaOf(model: ContentModel, kind: string): ContentModel['kinds'][string]['schema'] {
  const schema = kindOf(model, kind)?.schema;
  if (!schema) throw new Error(`There is no kind “${kind}”.`);
  return schema;
}

export function writeSource(model: ContentModel, kind: string, value: ItemValue): string {
  return writeYaml(value, schemaOf(model, kind));
}

export interface SourceReading {
  /** Null while the text has a syntax or schema error. */
  value: ItemValue | null;
  problems: FileDiagnostic[];
  /** Finds the lines of diagnostics in the value. */
  locate(diagnostics: readonly Diagnostic[]): FileDiagnostic[];
}

/** Reads the text of the source tab, as leniently as a file. A parent is looked for in `content`. */
export function readSourceText(
  model: ContentModel,
  content: unknown,
  { kind, id }: ItemKey,
  text: string,
): SourceReading {
  const schema = schemaOf(model, kind);
  const source = readSource(id, encodeText(text));
  const written = conformSource(
    source,
    schema,
    (node, path) => !path.length && extendsAnother(node),
  );
  const variants = written.patches.map(({ data }) => ({ kind, value: { ...data, id } }));
  const parents = [...findParents(model, content, variants).values()];
  const reading: Reading<ItemValue> = written.inherit?.(parents) ?? written;
  const { problems, locate } = reading;
  if (!reading.value) return { value: null, problems, locate };
  if (reading.value.id !== id) {
    const message = `the id must stay \`${id}\`; for another id, duplicate it in the Workshop`;
    const refusal = locate([{ severity: 'error', path: ['id'], message }]);
    return { value: null, problems: [...refusal, ...problems], locate };
  }
  // The parent's id may have been spelled loosely.
  const heading = parents.map((parent) => ({ extends: (parent as ItemValue).id }))[0];
  const kept = { ...merged({}, reading.kept), ...heading };
  const value = withUnknownKeys(reading.value, heading ? kept : reading.kept) as ItemValue;
  model.respell({ kind, value }, content);
  return { value, problems, locate };
}
