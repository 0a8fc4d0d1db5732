import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { FILE_LIMITS } from '../limits';
import { didYouMean, listChoices, quote } from '../diagnostics';
import { readItems, readMembers, readScalar } from './scalars';
import {
  accepts,
  fieldsOf,
  isOptional,
  metaOf,
  shapeOf,
  standIn,
  type Fields,
  type Schema,
  type Shape,
  type StandIns,
} from './schema-shape';
import {
  findEntry,
  isEmpty,
  isSingularOf,
  textNode,
  toData,
  type MapNode,
  type Path,
  type OffsetDiagnostic,
  type SourceEntry,
  type SourceNode,
} from './source-node';
import { fold } from './spelling';
import {
  describeGiven,
  describeIssue,
  describeWanted,
  messageAbout,
  messageWithin,
  type Outline,
} from './wording';
import { duplicateKey } from './yaml-tree';

type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

/** A group of keys that gives only what differs from another, which is not known yet. */
export interface Patch {
  path: Path;
  data: Record<string, unknown>;
}

export type PatchTest = (node: MapNode, path: Path) => boolean;

/**
 * Walks a file and a schema together, and gives the data as the schema wants it spelled. Each
 * invalid value is reported and replaced by a stand-in, so that the rest can still be checked.
 */
export class Conformer implements Outline {
  readonly namedRecords = new Set<string>();
  readonly diagnostics: OffsetDiagnostic[] = [];
  /** Where stand-ins replaced the file's values. Later errors at these paths are dropped. */
  readonly invalidPaths: Path[] = [];
  readonly patches: Patch[] = [];
  private warnings = 0;
  /** Inside a patch, and outside its lists, any key may be left out and `null` removes one. */
  private isPartial = false;

  constructor(
    readonly root: SourceNode,
    private readonly standIns: StandIns,
    private readonly isPatch: PatchTest = () => false,
  ) {}

  /** There are more errors than can be listed, so the rest of the file is skipped. */
  get hasTooManyErrors(): boolean {
    return this.invalidPaths.length > FILE_LIMITS.problems;
  }

  read(node: SourceNode, schema: Schema, path: Path): unknown {
    if (this.hasTooManyErrors) return undefined;
    const shape = shapeOf(schema);
    if (shape.kind === 'anything') return toData(node);
    if (node.kind === 'scalar' && node.value === null && accepts(schema, null)) return null;
    if (shape.kind === 'list') return this.partially(false, () => this.list(node, shape, path));
    if (shape.kind === 'tuple') {
      return this.partially(false, () => this.tuple(node, schema, shape, path));
    }
    const [only, second] = node.kind === 'list' ? node.items : [];
    if (only && !second && shape.kind !== 'union') return this.read(only, schema, path);
    if (shape.kind === 'union') return this.union(node, schema, shape, path);
    if (shape.kind !== 'object' && shape.kind !== 'record') return this.scalar(node, schema, path);
    const map = isEmpty(node) ? { kind: 'map' as const, offset: node.offset, entries: [] } : node;
    if (map.kind !== 'map') return this.mismatch(node, schema, path);
    if (shape.kind === 'record') return this.record(map, shape, path);
    return !this.isPartial && this.isPatch(map, path)
      ? this.patch(map, shape, path)
      : this.object(map, shape, path);
  }

  private partially<Result>(isPartial: boolean, read: () => Result): Result {
    const before = this.isPartial;
    this.isPartial = isPartial;
    const result = read();
    this.isPartial = before;
    return result;
  }

  private patch(node: MapNode, shape: ShapeOf<'object'>, path: Path): unknown {
    const { fields } = shape;
    const known = fields.id ? { ...fields, extends: idSchema } : fields;
    const data = this.partially(true, () => this.object(node, { ...shape, fields: known }, path));
    if (fields.id && typeof data.id !== 'string') {
      this.fail(node.offset, [...path, 'id'], 'is missing; an item that extends another needs one');
      data.id = this.standIns.text;
    }
    this.patches.push({ path, data });
    return data;
  }

  private removes(node: SourceNode): boolean {
    return this.isPartial && node.kind === 'scalar' && node.value === null && node.text !== '';
  }

  private scalar(node: SourceNode, schema: Schema, path: Path): unknown {
    const value = node.kind === 'scalar' ? readScalar(node, shapeOf(schema)) : undefined;
    if (value === undefined) return this.mismatch(node, schema, path);
    // The last issue is the schema's own bound; one before it is that of all whole numbers.
    const issue = z.safeParse(schema, value).error?.issues.at(-1);
    if (!issue) return value;
    const isBareItem = isEmpty(node) && typeof path.at(-1) === 'number';
    const hint = isBareItem ? '; text that starts with `#` needs quotes' : '';
    this.fail(node.offset, path, describeIssue(issue, describeGiven(node)) + hint);
    if (isBareItem) this.invalidPaths.push(path.slice(0, -2));
    return standIn(schema, this.standIns);
  }

  private list(node: SourceNode, shape: ShapeOf<'list'>, path: Path): unknown {
    const items = readItems(node, shapeOf(shape.item));
    if (items.length >= shape.min && items.length <= shape.max) {
      return items.map((item, index) => this.read(item, shape.item, [...path, index]));
    }
    const bound = items.length > shape.max ? `at most ${shape.max}` : `at least ${shape.min}`;
    this.fail(node.offset, path, `has ${items.length} items, but must have ${bound}`);
    this.invalidPaths.push(path.slice(0, -1));
    return Array.from({ length: shape.min }, () => standIn(shape.item, this.standIns));
  }

  private tuple(node: SourceNode, schema: Schema, shape: ShapeOf<'tuple'>, path: Path): unknown {
    const members = readMembers(node);
    if (members.length !== shape.items.length) return this.mismatch(node, schema, path);
    const diagnosticsBefore = this.invalidPaths.length;
    const values = shape.items.map((item, index) =>
      this.read(members[index] ?? node, item, [...path, index]),
    );
    if (this.invalidPaths.length > diagnosticsBefore) this.invalidPaths.push(path);
    return values;
  }

  private union(node: SourceNode, schema: Schema, shape: ShapeOf<'union'>, path: Path): unknown {
    if (shape.discriminator !== null && node.kind === 'map') {
      return this.tagged(node, schema, shape.options, shape.discriminator, path);
    }
    const fitting = shape.options.filter((option) => nodeKindOf(option) === node.kind);
    const faultless = (option: Schema): boolean => {
      const trial = new Conformer(this.root, this.standIns);
      trial.partially(this.isPartial, () => trial.read(node, option, path));
      return trial.invalidPaths.length === 0;
    };
    // Prefer an option that can read the scalar, since its error is the more specific.
    const readable = (option: Schema): boolean =>
      node.kind === 'scalar' && readScalar(node, shapeOf(option)) !== undefined;
    const option =
      (fitting.length > 1 && (fitting.find(faultless) ?? fitting.find(readable))) || fitting[0];
    if (option) return this.read(node, option, path);
    const [only, second] = node.kind === 'list' ? node.items : [];
    return only && !second ? this.read(only, schema, path) : this.mismatch(node, schema, path);
  }

  private tagged(
    node: MapNode,
    schema: Schema,
    options: readonly Schema[],
    key: string,
    path: Path,
  ): unknown {
    const tag = findEntry(node, key)?.value;
    if (!tag && this.isPartial) {
      const knowsAll = (option: Schema): boolean =>
        node.entries.every((entry) => fieldNamed(entry.key, fieldsOf(option)));
      return this.read(node, options.find(knowsAll) ?? options[0]!, path);
    }
    const words: string[] = [];
    for (const option of options) {
      const shape = shapeOf(fieldsOf(option)[key] ?? option);
      if (tag?.kind === 'scalar' && readScalar(tag, shape) !== undefined) {
        return this.read(node, option, path);
      }
      if (shape.kind === 'keyword') words.push(...shape.values.map(String));
    }
    if (tag) this.mismatch(tag, z.enum(words), [...path, key]);
    else this.fail(node.offset, [...path, key], `is missing; it must be ${listChoices(words)}`);
    this.invalidPaths.push(path);
    return standIn(schema, this.standIns);
  }

  private record(node: MapNode, shape: ShapeOf<'record'>, path: Path): unknown {
    if (metaOf(shape.key).namesEntry) this.namedRecords.add(path.join('/'));
    const entries = node.entries.flatMap(({ key, offset, value }) => {
      const keyShape = shapeOf(shape.key);
      const name = keyShape.kind === 'text' ? key : readScalar(textNode(key, offset), keyShape);
      // JavaScript cannot hold `__proto__` as an ordinary key, and the entry would vanish.
      if (typeof name === 'string' && name !== '__proto__' && accepts(shape.key, name)) {
        const data = this.removes(value) ? null : this.read(value, shape.value, [...path, name]);
        return [[name, data] as const];
      }
      this.fail(offset, path, `cannot have an entry named ${quote(key)}`);
      return [];
    });
    return Object.fromEntries(entries);
  }

  private object(node: MapNode, { fields, rest }: ShapeOf<'object'>, path: Path): Patch['data'] {
    const given = new Map<string, SourceEntry>();
    const data = new Map<string, unknown>();
    for (const entry of node.entries) {
      const key = fieldNamed(entry.key, fields);
      if (key === undefined && rest) {
        if (entry.warning) this.warnOfUnknown(entry, fields, path);
        else data.set(entry.key, this.field(entry.value, rest, [...path, entry.key]));
      } else if (key === undefined) {
        this.warnOfUnknown(entry, fields, path);
        data.set(entry.key, toData(entry.value));
      } else if (!given.has(key)) given.set(key, entry);
      else if (!entry.merged) this.diagnostics.push(duplicateKey(entry));
    }
    for (const [key, field] of Object.entries(fields)) {
      const entry = given.get(key);
      if (entry && (this.removes(entry.value) || !meansAbsent(entry.value, field))) {
        data.set(key, this.field(entry.value, field, [...path, key]));
      } else if (!isOptional(field) && !this.isPartial) {
        const predicate = `is ${entry ? 'empty' : 'missing'}; it must be ${describeWanted(field)}`;
        this.fail(entry?.offset ?? node.offset, [...path, key], predicate);
        if (nodeKindOf(field) !== 'scalar') this.invalidPaths.push(path);
        data.set(key, standIn(field, this.standIns));
      }
    }
    return Object.fromEntries(data);
  }

  /** A value that its schema passes over is kept as it is, and what is wrong with it only warns. */
  private field(node: SourceNode, schema: Schema, path: Path): unknown {
    if (this.removes(node)) return null;
    const parsed = metaOf(schema).added ? z.safeParse(schema, toData(node)) : null;
    if (!parsed?.success || parsed.data !== undefined) return this.read(node, schema, path);
    const trial = new Conformer(this.root, this.standIns);
    trial.partially(this.isPartial, () => trial.read(node, schema, path));
    const fault = trial.diagnostics.find(({ severity }) => severity === 'error');
    if (!fault) return this.read(node, schema, path);
    const message = `${quote(String(path.at(-1)))} has no effect: ${fault.message}`;
    if (++this.warnings <= FILE_LIMITS.problems + 1)
      this.diagnostics.push({ ...fault, severity: 'warning', message });
    return toData(node);
  }

  private warnOfUnknown(
    { key, offset, anchored, warning }: SourceEntry,
    fields: Fields,
    path: Path,
  ): void {
    if (++this.warnings > FILE_LIMITS.problems + 1) return;
    const known = Object.keys(fields);
    const hint = didYouMean(key, known);
    if (anchored && path.length === 0 && !hint) return;
    const choices = known.length <= 6 ? `; the keys here are ${listChoices(known)}` : '';
    const sentence = warning ?? `unknown key ${quote(key)} has no effect${hint || choices}`;
    this.diagnostics.push({
      severity: 'warning',
      offset,
      message: messageWithin(this, path, sentence),
    });
  }

  private mismatch(node: SourceNode, schema: Schema, path: Path): unknown {
    const shape = shapeOf(schema);
    const words = shape.kind === 'keyword' ? shape.values.map(String) : [];
    const hint = node.kind === 'scalar' ? didYouMean(node.text.trim(), words) : '';
    const predicate = `must be ${describeWanted(schema)}, but is ${describeGiven(node)}${hint}`;
    this.fail(node.offset, path, predicate);
    // The parent's other checks depend on this record, so drop their errors too.
    if (shape.kind === 'record') this.invalidPaths.push(path.slice(0, -1));
    return standIn(schema, this.standIns);
  }

  private fail(offset: number, path: Path, predicate: string): void {
    if (this.hasTooManyErrors) return;
    this.invalidPaths.push(path);
    this.diagnostics.push({
      severity: 'error',
      offset,
      message: messageAbout(this, path, predicate),
    });
  }
}

export function fieldNamed(written: string, fields: Fields): string | undefined {
  if (Object.hasOwn(fields, written)) return written;
  const folded = fold(written);
  const entries = Object.entries(fields);
  const found =
    entries.find(([key]) => fold(key) === folded) ??
    entries.find(([key, field]) => shapeOf(field).kind === 'list' && isSingularOf(written, key));
  return found?.[0];
}

/** A key left empty counts as not given, unless emptiness is a value there. */
function meansAbsent(node: SourceNode, field: Schema): boolean {
  if (!isEmpty(node)) return false;
  if (node.kind === 'scalar' && node.value === null && accepts(field, null)) return false;
  return !accepts(field, []) && (isOptional(field) || !accepts(field, {}));
}

function nodeKindOf(schema: Schema): SourceNode['kind'] {
  const { kind } = shapeOf(schema);
  if (kind === 'object' || kind === 'record') return 'map';
  return kind === 'list' || kind === 'tuple' ? 'list' : 'scalar';
}
