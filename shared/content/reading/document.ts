import type { z } from 'zod';
import type { Diagnostic } from '../diagnostics';
import { Conformer } from './conform';
import { sortDiagnostics, hasErrors, type FileDiagnostic } from '../diagnostics';
import { STAND_INS } from './schema-shape';
import { readSource, type Source } from './source';
import { follow, type Path, type OffsetDiagnostic, type SourceNode } from './source-node';
import { describeGiven, describeIssue, messageAbout, type Outline } from './wording';

export interface Reading<Value> {
  file: string;
  /** Null if the file has an error. */
  value: Value | null;
  /** The value with stand-ins for what is faulty: good for finding more problems, not for use. */
  draft: Value | null;
  /** The draft again with other stand-ins, if it has any. */
  secondDraft: Value | null;
  /** The file's data, spelled as the schema spells it, with no defaults and every unknown key. */
  kept: unknown;
  problems: FileDiagnostic[];
  /** Gives diagnostics their lines, and drops those that a stand-in caused. */
  locate(diagnostics: readonly Diagnostic[]): FileDiagnostic[];
}

/** Reads YAML or JSON as people write it, and reports all that does not fit the schema. */
export function readDocument<Value>(
  fileName: string,
  bytes: Uint8Array,
  schema: z.ZodType<Value>,
): Reading<Value> {
  return conformSource(readSource(fileName, bytes), schema);
}

export function conformSource<Value>(source: Source, schema: z.ZodType<Value>): Reading<Value> {
  const { file, root } = source;
  if (!root) return failedReading(file, source.problems);
  const conformer = new Conformer(root, STAND_INS[0]);
  const kept = conformer.read(root, schema, []);
  const parsed = conformer.hasTooManyErrors ? null : schema.safeParse(kept);
  const isValid = (path: Path): boolean =>
    !conformer.invalidPaths.some((invalid) =>
      invalid.every((segment, index) => segment === path[index]),
    );
  const schemaErrors = (parsed?.error?.issues ?? [])
    .filter((issue) => isValid(pathOf(issue)))
    .map((issue) => diagnosticOf(conformer, issue));
  const diagnostics = [...conformer.diagnostics, ...schemaErrors];
  const problems = sortDiagnostics([...source.problems, ...diagnostics.map(source.place)]);
  const draft = parsed?.success ? parsed.data : null;
  const second =
    parsed?.success && conformer.invalidPaths.length > 0
      ? schema.safeParse(new Conformer(root, STAND_INS[1]).read(root, schema, []))
      : null;
  return {
    file,
    value: hasErrors(problems) ? null : draft,
    draft,
    secondDraft: second?.data ?? null,
    kept,
    problems,
    locate: (diagnostics) =>
      diagnostics
        .filter(({ path }) => isValid(path))
        .map(({ severity, path, message }) =>
          source.place({ severity, message, offset: offsetOf(root, path) }),
        ),
  };
}

export function failedReading<Value>(file: string, problems: FileDiagnostic[]): Reading<Value> {
  const arranged = sortDiagnostics(problems);
  return {
    file,
    value: null,
    draft: null,
    secondDraft: null,
    kept: null,
    problems: arranged,
    locate: () => [],
  };
}

/** The reading with these diagnostics among its problems. */
export function withDiagnostics<Value>(
  reading: Reading<Value>,
  diagnostics: readonly Diagnostic[],
): Reading<Value> {
  const problems = sortDiagnostics([...reading.problems, ...reading.locate(diagnostics)]);
  return { ...reading, problems, value: hasErrors(problems) ? null : reading.value };
}

/**
 * The reading with what `inspect` finds in it. A diagnostic counts only if both drafts give it,
 * since otherwise a stand-in caused it.
 */
export function inspected<Value>(
  reading: Reading<Value>,
  inspect: (draft: Value) => Diagnostic[],
): Reading<Value> {
  if (reading.draft === null) return reading;
  const diagnostics = inspect(reading.draft);
  if (reading.secondDraft === null) return withDiagnostics(reading, diagnostics);
  // A message starts with the name of its item, which may be a stand-in itself.
  const keyOf = ({ path, message }: Diagnostic): string =>
    JSON.stringify([path, message.replace(`${STAND_INS[1].text}:`, `${STAND_INS[0].text}:`)]);
  const confirmed = new Set(inspect(reading.secondDraft).map(keyOf));
  return withDiagnostics(
    reading,
    diagnostics.filter((diagnostic) => confirmed.has(keyOf(diagnostic))),
  );
}

export function offsetOf(root: SourceNode, path: Path): number {
  return follow(root, path).at(-1)?.offset ?? root.offset;
}

export function pathOf(issue: z.core.$ZodIssue): Path {
  return issue.path.filter((segment) => typeof segment !== 'symbol');
}

function diagnosticOf(outline: Outline, issue: z.core.$ZodIssue): OffsetDiagnostic {
  const { root } = outline;
  const path = pathOf(issue);
  const node = path.length === 0 ? root : follow(root, path)[path.length - 1]?.node;
  const predicate = node ? describeIssue(issue, describeGiven(node)) : 'is missing';
  return {
    severity: 'error',
    offset: offsetOf(root, path),
    message: messageAbout(outline, path, predicate),
  };
}
