import type { z } from 'zod';
import { singular } from '#shared/kernel';
import { listChoices, quote } from '../diagnostics';
import { shapeOf, type Schema } from './schema-shape';
import { findEntry, follow, isEmpty, type Path, type SourceNode } from './source-node';

/** A file, and the paths (joined with `/`) of its records whose keys name their entries. */
export interface Outline {
  root: SourceNode;
  namedRecords: Set<string>;
}

/** A message about the value at a path: "monster `Ogre`, state `idle`: `damage` is missing". */
export function messageAbout(outline: Outline, path: Path, predicate: string): string {
  const { owners, field } = namePath(outline, path);
  const subject = field ?? owners.pop() ?? 'the file';
  return `${owners.length > 0 ? `${owners.join(', ')}: ` : ''}${subject} ${predicate}`;
}

/** Puts before a sentence the name of the item that it is about. */
export function messageWithin(outline: Outline, path: Path, sentence: string): string {
  const { owners, field } = namePath(outline, path);
  const names = field ? [...owners, field] : owners;
  return names.length > 0 ? `${names.join(', ')}: ${sentence}` : sentence;
}

function namePath(
  { root, namedRecords }: Outline,
  path: Path,
): { owners: string[]; field: string | null } {
  const stops = follow(root, path);
  const owners: string[] = [];
  let keys: string[] = [];
  let position = '';
  path.forEach((segment, index) => {
    const node = stops[index]?.node;
    const list = keys.at(-1) ?? 'items';
    const isOwner = typeof segment === 'number' || namedRecords.has(path.slice(0, index).join('/'));
    if (isOwner && node?.kind === 'map') {
      const label = typeof segment === 'number' ? (labelOf(node) ?? segment + 1) : quote(segment);
      owners.push(`${singular(list)} ${label}`);
      keys = [];
    } else if (typeof segment === 'string') keys.push(segment);
    else if (stops[index - 1]?.node.kind === 'list')
      position = `item ${segment + 1} of ${position}`;
  });
  return { owners, field: keys.length > 0 ? position + quote(keys.join('.')) : null };
}

function labelOf(node: SourceNode): string | null {
  for (const key of ['name', 'id']) {
    const value = findEntry(node, key)?.value;
    if (value?.kind === 'scalar' && !isEmpty(value)) return quote(value.text.trim());
  }
  return null;
}

export function describeWanted(schema: Schema): string {
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case 'object':
      return `a group of keys such as ${listChoices(Object.keys(shape.fields).slice(0, 4))}`;
    case 'record':
      return 'a group of `name: value` entries';
    case 'list':
      return 'a list';
    case 'tuple':
      return shape.items.length === 2 ? 'a pair, `[x, y]`' : `a list of ${shape.items.length}`;
    case 'union':
      if (shape.discriminator) return `a group of keys with ${quote(shape.discriminator)}`;
      return shape.options.map(describeWanted).join(', or ');
    case 'keyword':
      return listChoices(shape.values.map(String));
    case 'text':
      return 'text';
    case 'number':
      return 'a number';
    case 'boolean':
      return '`true` or `false`';
    case 'anything':
      return 'a value';
  }
}

export function describeGiven(node: SourceNode): string {
  if (node.kind === 'map') return 'a group of keys';
  if (node.kind === 'list') return `a list of ${node.items.length}`;
  return isEmpty(node) ? 'empty' : quote(node.text.trim());
}

/** A schema's error, as the rest of a sentence that begins with the value's name. */
export function describeIssue(issue: z.core.$ZodIssue, given: string): string {
  switch (issue.code) {
    case 'too_small': {
      if (issue.origin === 'string' || issue.origin === 'array') {
        return issue.minimum === 1 ? 'must not be empty' : `is shorter than ${issue.minimum}`;
      }
      const bound = issue.inclusive ? 'at least' : 'more than';
      return `must be ${bound} ${issue.minimum}, but is ${given}`;
    }
    case 'too_big': {
      if (issue.origin === 'string') return `must be at most ${issue.maximum} characters long`;
      if (issue.origin === 'array') return `must have at most ${issue.maximum} items`;
      const bound = issue.inclusive ? 'at most' : 'less than';
      return `must be ${bound} ${issue.maximum}, but is ${given}`;
    }
    case 'invalid_type':
      if (issue.expected === 'int') return `must be a whole number, but is ${given}`;
      return `cannot be ${given}`;
    case 'custom':
    case 'invalid_format':
      return `cannot be ${given}: ${issue.message}`;
    default:
      return `cannot be ${given}`;
  }
}
