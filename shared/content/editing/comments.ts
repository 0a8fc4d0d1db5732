import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Document,
  type Node,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { printYaml } from '../packs/yaml-writer';
import { fold } from '../reading/spelling';
import { sameData, valueAt } from './data';

export const YAML_OPTIONS = { merge: true, uniqueKeys: false, logLevel: 'silent' } as const;

/** The comments of a YAML text, in their order. */
export function commentsOf(text: string | null | undefined): string[] {
  if (!text?.includes('#')) return [];
  const document = parseDocument(text, YAML_OPTIONS);
  const comments: (string | null | undefined)[] = [document.commentBefore];
  visit(document, { Node: (_key, node) => void comments.push(node.commentBefore, node.comment) });
  const lines = [...comments, document.comment].flatMap((each) => each?.split('\n') ?? []);
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** The text that was `typed`, changed to say what `fresh` says. See `updatedNode`. */
export function updatedYaml(typed: string, fresh: string, full: unknown): string {
  const document = parseDocument(typed, YAML_OPTIONS);
  if (document.errors.length > 0) return fresh;
  return changeYaml(typed, [document], () => {
    const target = parseDocument(fresh).contents!;
    document.contents = updatedNode(document, document.contents, target, full) as never;
  });
}

/** The text of the documents after `change`. A line that has not changed keeps its spacing. */
export function changeYaml(
  text: string,
  documents: readonly Document[],
  change: () => void,
): string {
  const style = {
    indent: /^( +)(?:- )?\w/m.exec(text)?.[1]?.length ?? 2,
    indentSeq: !/^\w.*:\n(?:#.*\n)*- /m.test(text),
  };
  const print = (): string[] =>
    documents
      .map((document) => printYaml(document, style))
      .join('')
      .split('\n');
  const squeezed = (line: string): string => line.replace(/(?<=\S) +/g, '');
  const written = Map.groupBy(text.split('\n'), squeezed);
  const originals = new Map<string, string[]>();
  for (const line of print()) {
    const original = written.get(squeezed(line))?.shift() ?? line;
    originals.set(line, [...(originals.get(line) ?? []), original]);
  }
  change();
  return print()
    .map((line) => originals.get(line)?.shift() ?? line)
    .join('\n');
}

function dataOf(document: Document, node: unknown): unknown {
  return isNode(node) ? node.toJS(document) : node;
}

/**
 * Makes a node say what `target` says, in place where it can, and keeps its comments and the order
 * of its keys. `full` is the target's data with its defaults, which the node may go on spelling out.
 */
export function updatedNode(document: Document, node: unknown, target: Node, full: unknown): Node {
  if (!isNode(node)) return target;
  if (isMap(node) && isMap(target)) return updatedMap(document, node, target, full);
  if (isSeq(node) && isSeq(target)) return updatedList(document, node, target, full);
  if (sameData(dataOf(document, node), target.toJSON())) return node;
  const { comment, commentBefore, spaceBefore } = node;
  const anchor = 'anchor' in node ? node.anchor : undefined;
  return Object.assign(target, { comment, commentBefore, spaceBefore, anchor });
}

function updatedMap(document: Document, node: YAMLMap, target: YAMLMap, full: unknown): YAMLMap {
  const nameOf = (key: unknown): string => (isScalar(key) ? String(key.source ?? key.value) : '');
  const wanted = new Map(target.items.map((pair) => [nameOf(pair.key), pair]));
  const names = new Set([...wanted.keys(), ...Object.keys(full ?? {})]);
  const spelled = new Set(node.items.map(({ key }) => nameOf(key)));
  node.items = node.items.filter((pair) => {
    const written = nameOf(pair.key);
    if (written === '<<') return true;
    // In a single letter, such as one of a map's legend, the case matters.
    const isMeant = (name: string): boolean =>
      name.length > 1 && !spelled.has(name) && fold(name) === fold(written);
    const name = names.has(written) ? written : [...names].find(isMeant);
    if (name === undefined) return false;
    const data = valueAt(full, [name]);
    const value = wanted.get(name)?.value ?? (data !== undefined && document.createNode(data));
    const isDefault = !wanted.delete(name);
    if (!isNode(value)) return false;
    // A default stays while it is spelled out as it was, or has a comment.
    const hasComment = [pair.key, pair.value].some(
      (each) => isNode(each) && (each.comment ?? each.commentBefore),
    );
    if (isDefault && !hasComment && !sameData(dataOf(document, pair.value), data)) return false;
    pair.value = updatedNode(document, pair.value, value, data);
    return true;
  });
  const inherited = spelled.has('<<') ? dataOf(document, node) : undefined;
  for (const [name, pair] of wanted) {
    const isMerged =
      inherited && sameData(valueAt(inherited, [name]), (pair.value as Node).toJSON());
    if (!isMerged) node.items.push(pair);
  }
  return node;
}

/** An entry keeps its comments when it moves, as long as it can be told by its id, name or data. */
function updatedList(document: Document, node: YAMLSeq, target: YAMLSeq, full: unknown): YAMLSeq {
  const labelOf = (data: unknown): unknown =>
    valueAt(data, ['id']) ?? valueAt(data, ['name']) ?? data;
  const free = node.items.map((item) => ({ item, label: labelOf(dataOf(document, item)) }));
  const matches = (target.items as Node[]).map((item) => {
    const label = labelOf(item.toJSON());
    const at = free.findIndex((each) => sameData(each.label, label));
    return at < 0 ? undefined : free.splice(at, 1)[0];
  });
  node.items = (target.items as Node[]).map((item, at) =>
    updatedNode(document, (matches[at] ?? free.shift())?.item, item, valueAt(full, [at])),
  );
  return node;
}
