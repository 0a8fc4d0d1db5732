import { fold } from './spelling';

export type Path = readonly (string | number)[];

/** A file as it was written: its values, each with its offset in the text. */
export type SourceNode = ScalarNode | ListNode | MapNode;

export interface ScalarNode {
  kind: 'scalar';
  offset: number;
  /** As typed, so that `007` can still be a name. */
  text: string;
  value: string | number | boolean | null;
}

export interface ListNode {
  kind: 'list';
  offset: number;
  items: SourceNode[];
}

export interface MapNode {
  kind: 'map';
  offset: number;
  entries: SourceEntry[];
}

export interface SourceEntry {
  key: string;
  offset: number;
  value: SourceNode;
  /** It came through `<<`, so a key of the map's own wins over it. */
  merged?: boolean;
  /** Its value has an anchor, so the key may be there only to hold it. */
  anchored?: boolean;
  /** Replaces the usual warning about an unknown key. */
  warning?: string;
}

/** A diagnostic whose place is an offset in the text. */
export interface OffsetDiagnostic {
  severity: 'error' | 'warning';
  offset: number;
  message: string;
}

export function textNode(text: string, offset: number): ScalarNode {
  return { kind: 'scalar', offset, text, value: text };
}

export function listEntry(key: string, items: SourceNode[], offset: number): SourceEntry {
  return { key, offset, value: { kind: 'list', offset, items } };
}

export function isEmpty(node: SourceNode): boolean {
  return node.kind === 'scalar' && (node.value === null || node.text.trim() === '');
}

export function toData(node: SourceNode): unknown {
  switch (node.kind) {
    case 'scalar':
      return node.value;
    case 'list':
      return node.items.map(toData);
    case 'map':
      return Object.fromEntries(node.entries.map(({ key, value }) => [key, toData(value)]));
  }
}

/** `monster` may stand for `monsters`, and `hero` for `heroes`. */
export function isSingularOf(word: string, plural: string): boolean {
  return [`${fold(word)}s`, `${fold(word)}es`].includes(fold(plural));
}

export function findEntry(node: SourceNode, key: string): SourceEntry | undefined {
  if (node.kind !== 'map') return undefined;
  const folded = fold(key);
  return (
    node.entries.find((entry) => entry.key === key) ??
    node.entries.find((entry) => fold(entry.key) === folded)
  );
}

export interface Stop {
  node: SourceNode;
  /** For a list or map under a key, the key's offset. */
  offset: number;
}

/** Follows a path of the tidied data through the file, for as far as the file has it. */
export function follow(root: SourceNode, path: Path): Stop[] {
  const stops: Stop[] = [];
  let here: Stop | undefined = { node: root, offset: root.offset };
  for (const segment of path) {
    here = stepInto(here, segment);
    if (!here) break;
    stops.push(here);
  }
  return stops;
}

function stepInto(from: Stop, segment: string | number): Stop | undefined {
  const { node } = from;
  if (node.kind === 'list') {
    const item = node.items[typeof segment === 'number' ? segment : 0];
    const stop = item && { node: item, offset: item.offset };
    return stop && typeof segment === 'string' ? stepInto(stop, segment) : stop;
  }
  // One item stands for a list of one.
  if (typeof segment === 'number') return from;
  if (node.kind === 'scalar') return undefined;
  const entry =
    findEntry(node, segment) ?? node.entries.find(({ key }) => isSingularOf(key, segment));
  if (!entry) return undefined;
  const { value } = entry;
  const pointsAtValue = value.kind === 'scalar' && value.text !== '';
  return { node: value, offset: pointsAtValue ? value.offset : entry.offset };
}

/** Nodes for computed data, all at one offset. */
export function nodeOf(data: unknown, offset: number): SourceNode {
  if (Array.isArray(data)) {
    return { kind: 'list', offset, items: data.map((item) => nodeOf(item, offset)) };
  }
  if (typeof data === 'object' && data !== null) {
    const entries = Object.entries(data)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => ({ key, offset, value: nodeOf(value, offset) }));
    return { kind: 'map', offset, entries };
  }
  const value = (data ?? null) as ScalarNode['value'];
  return { kind: 'scalar', offset, text: String(value ?? ''), value };
}
