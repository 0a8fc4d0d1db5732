import type { Shape } from './schema-shape';
import { textNode, type ScalarNode, type SourceNode } from './source-node';
import { fold } from './spelling';

const TRUTHS = new Map([
  ...['true', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

/** A comma is not read: `1,000` is a thousand to some and one to others. */
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/;

/** The value that a scalar means where this shape is wanted, or undefined if it means none. */
export function readScalar(node: ScalarNode, shape: Shape): unknown {
  const text = node.text.trim();
  switch (shape.kind) {
    case 'text':
      return text;
    case 'boolean':
      return TRUTHS.get(text.toLowerCase());
    case 'number': {
      if (typeof node.value === 'number' && Number.isFinite(node.value)) return node.value + 0;
      const digits = text.normalize('NFKC').replace(/^[−–]/, '-');
      return NUMBER.test(digits) ? Number(digits) + 0 : undefined;
    }
    case 'keyword':
      return (
        shape.values.find((value) => value === text) ??
        shape.values.find((value) => fold(String(value)) === fold(text))
      );
    default:
      return undefined;
  }
}

/** The items that a node means where a list of this shape is wanted. */
export function readItems(node: SourceNode, item: Shape): SourceNode[] {
  if (node.kind === 'map') return [node];
  if (node.kind === 'list') {
    const isOneTuple =
      item.kind === 'tuple' &&
      node.items.length === item.items.length &&
      node.items.every((each) => each.kind === 'scalar' && NUMBER.test(each.text.trim()));
    return isOneTuple ? [node] : node.items;
  }
  const parts = node.text.split(item.kind === 'keyword' ? /[,\n]/ : '\n');
  if (parts.length === 1 && node.value !== null) return [node];
  if (node.value === null) return [];
  return parts.filter((part) => part.trim() !== '').map((part) => textNode(part, node.offset));
}

const AXES = ['x', 'y'];

/** The members of a tuple, which for a point may be written `{ x: 1, y: 2 }` or `1, 2`. */
export function readMembers(node: SourceNode): SourceNode[] {
  switch (node.kind) {
    case 'list':
      return node.items;
    case 'scalar':
      return node.text
        .replace(/^\s*[([]|[)\]]\s*$/g, '')
        .split(',')
        .map((part) => textNode(part, node.offset));
    case 'map':
      if (node.entries.length !== AXES.length) return [];
      return AXES.flatMap(
        (axis) => node.entries.find(({ key }) => fold(key) === axis)?.value ?? [],
      );
  }
}
