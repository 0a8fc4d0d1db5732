import type { Diagnostic, FileDiagnostic } from '../diagnostics';
import { encodeText } from '../files/encoding';
import { writeYaml } from '../packs/yaml-writer';
import { readDocument, type Reading } from '../reading/document';
import { withUnknownKeys } from './data';
import type { ContentModel, ItemKey, ItemValue } from './model';

function schemaOf(model: ContentModel, kind: string): ContentModel['kinds'][string]['schema'] {
  const schema = model.kinds[kind]?.schema;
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

/** Reads the text of the source tab, as leniently as a file. */
export function readSourceText(
  model: ContentModel,
  content: unknown,
  { kind, id }: ItemKey,
  text: string,
): SourceReading {
  const schema = schemaOf(model, kind);
  const reading: Reading<ItemValue> = readDocument(id, encodeText(text), schema);
  const { problems, locate } = reading;
  if (!reading.value) return { value: null, problems, locate };
  if (reading.value.id !== id) {
    const message = `the id must stay \`${id}\`; for another id, duplicate it in the Workshop`;
    const refusal = locate([{ severity: 'error', path: ['id'], message }]);
    return { value: null, problems: [...refusal, ...problems], locate };
  }
  const value = withUnknownKeys(reading.value, reading.kept) as ItemValue;
  model.respell({ kind, value }, content);
  return { value, problems, locate };
}
