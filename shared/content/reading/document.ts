import type { z } from 'zod';
import { isRefusal, type Refusal } from '#shared/kernel';
import type { Diagnostic } from '../diagnostics';
import { merged } from '../merge';
import { Conformer, type Patch, type PatchTest } from './conform';
import { sortDiagnostics, hasErrors, type FileDiagnostic } from '../diagnostics';
import { STAND_INS } from './schema-shape';
import { respellAs } from './spelling';
import { readSource, type Source } from './source';
import { follow, type Path, type OffsetDiagnostic, type SourceNode } from './source-node';
import { describeGiven, describeIssue, messageAbout, messageWithin, type Outline } from './wording';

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
  /** What gives only its differences. The drafts lack these until `inherit` has completed them. */
  patches: (Patch & { parent?: object })[];
  /** Reads the file again, given the parent of each patch. */
  inherit?(parents: readonly (object | Refusal)[]): Reading<Value>;
}

/** Reads YAML or JSON as people write it, and reports all that does not fit the schema. */
export function readDocument<Value>(
  fileName: string,
  bytes: Uint8Array,
  schema: z.ZodType<Value>,
): Reading<Value> {
  return conformSource(readSource(fileName, bytes), schema);
}

export function conformSource<Value>(
  source: Source,
  schema: z.ZodType<Value>,
  isPatch?: PatchTest,
): Reading<Value> {
  const { file, root } = source;
  if (!root) return failedReading(file, source.problems);
  const walk = (standIns: (typeof STAND_INS)[number]): [Conformer, unknown] => {
    const walker = new Conformer(root, standIns, isPatch);
    return [walker, walker.read(root, schema, [])];
  };
  const [conformer, kept] = walk(STAND_INS[0]);
  const { patches } = conformer;

  const finish = (parents?: readonly (object | Refusal)[]): Reading<Value> => {
    const orphans = patches.flatMap(({ path }, at) => {
      const parent = parents?.[at];
      return parent && isRefusal(parent) ? { path, reason: parent.reason } : [];
    });
    const invalidPaths = [...conformer.invalidPaths, ...orphans.map(({ path }) => path)];
    const isValid = (path: Path): boolean =>
      !invalidPaths.some((invalid) => invalid.every((segment, index) => segment === path[index]));
    const parse = (walker: Conformer, data: unknown): z.ZodSafeParseResult<Value> =>
      schema.safeParse(withPatchesApplied(data, walker.patches, parents));
    const parsed = conformer.hasTooManyErrors ? null : parse(conformer, kept);
    // While the patches are left out, the paths of issues are not those of the file.
    const issues = (parents || patches.length === 0 ? parsed?.error?.issues : null) ?? [];
    const diagnostics = [
      ...conformer.diagnostics,
      ...issues
        .filter((each) => isValid(pathOf(each)))
        .map((each) => diagnosticOf(conformer, each)),
      ...orphans.map(({ path, reason }): OffsetDiagnostic => {
        const message = messageWithin(conformer, path, reason);
        return { severity: 'error', offset: offsetOf(root, [...path, 'extends']), message };
      }),
    ];
    const problems = sortDiagnostics([...source.problems, ...diagnostics.map(source.place)]);
    const draft = parsed?.success ? parsed.data : null;
    const needsSecond = parsed?.success && conformer.invalidPaths.length > 0;
    return {
      file,
      value: hasErrors(problems) ? null : draft,
      draft,
      secondDraft: (needsSecond ? parse(...walk(STAND_INS[1])).data : null) ?? null,
      kept,
      problems,
      locate: (found) =>
        found
          .filter(({ path }) => isValid(path))
          .map(({ severity, path, message }) =>
            source.place({ severity, message, offset: offsetOf(root, path) }),
          ),
      patches: patches.map((patch, at) => ({ ...patch, parent: parents?.[at] })),
      inherit: patches.length > 0 && !parents ? finish : undefined,
    };
  };
  return finish();
}

/** Without parents, the patches are left out. */
function withPatchesApplied(
  data: unknown,
  patches: readonly Patch[],
  parents?: readonly (object | Refusal)[],
): unknown {
  if (patches.length === 0) return data;
  const wholes = new Map<unknown, unknown>(
    patches.map(({ data: patch }, at) => {
      const parent = parents?.[at];
      if (!parent) return [patch, undefined];
      respellAs(parent, patch);
      return [patch, merged(isRefusal(parent) ? { name: patch.id } : parent, patch)];
    }),
  );
  const replace = (value: unknown): unknown => (wholes.has(value) ? wholes.get(value) : value);
  if (wholes.has(data)) return wholes.get(data);
  const entries = Object.entries(data as object).map(([key, value]: [string, unknown]) => [
    key,
    Array.isArray(value) ? value.map(replace).filter(Boolean) : replace(value),
  ]);
  return Object.fromEntries(entries);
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
    patches: [],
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
