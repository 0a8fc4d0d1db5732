import { didYouMean, listChoices } from '../diagnostics';
import type { Source } from '../reading/source';
import { fieldNamed } from '../reading/conform';
import type { PackFormat } from './pack-format';
import { fieldsOf, isOptional, shapeOf } from '../reading/schema-shape';
import {
  findEntry,
  isEmpty,
  listEntry,
  type MapNode,
  type Path,
  type SourceEntry,
  type SourceNode,
} from '../reading/source-node';

type Layout = Pick<PackFormat, 'packSchema'>;

/**
 * Gives a file the form of a pack, if it is one bare item, a list of items, or several packs.
 * Null if nothing in it looks like content.
 */
export function asPack(root: SourceNode, layout: Layout): SourceNode | null {
  if (root.kind === 'scalar') return null;
  if (root.kind === 'map' && kindOf(root, layout) === 'pack') return root;
  const parts = root.kind === 'list' ? root.items : [root];
  const kinds = parts.map((part) => (part.kind === 'map' ? kindOf(part, layout) : null));
  const usual = kinds.find((kind) => kind !== null);
  if (!usual) return null;
  const lists = new Map<string, SourceNode[]>();
  const others: SourceEntry[] = [];
  const add = (kind: string, node: SourceNode): void => {
    const list = lists.get(kind) ?? [];
    lists.set(kind, list);
    for (const item of node.kind === 'list' ? node.items : [node]) list.push(item);
  };
  for (const [index, part] of parts.entries()) {
    const kind = kinds[index] ?? usual;
    if (kind !== 'pack') add(kind, part);
    else if (part.kind !== 'map') return null;
    else {
      for (const entry of part.entries) {
        const key = fieldNamed(entry.key, layout.packSchema.shape);
        if (key && listsOf(layout).includes(key)) add(key, entry.value);
        else others.push(entry);
      }
    }
  }
  const { offset } = root;
  const entries = [...lists].map(([key, items]) => listEntry(key, items, offset));
  return { kind: 'map', offset, entries: [...entries, ...others] };
}

/** The source in the form of a pack, or with an error if it holds no content. */
export function inPackForm(source: Source, layout: Layout): Source {
  if (!source.root) return source;
  const root = asPack(source.root, layout);
  if (root) return { ...source, root };
  const key = source.root.kind === 'map' ? source.root.entries[0]?.key : undefined;
  const kinds = listsOf(layout);
  const hint = didYouMean(key ?? '', kinds) || `; it needs a list under ${listChoices(kinds)}`;
  const message = `the file holds no content${hint}`;
  const error = source.place({ severity: 'error', offset: source.root.offset, message });
  return { ...source, root, problems: [...source.problems, error] };
}

export function extendsAnother(item: MapNode): boolean {
  const entry = findEntry(item, 'extends');
  return entry !== undefined && !isEmpty(entry.value);
}

/** In a pack, a section of settings and an item with `extends` may give only what differs. */
export function isPatchInPack(node: MapNode, path: Path): boolean {
  return path.length === 1 || (path.length === 2 && extendsAnother(node));
}

function listsOf({ packSchema }: Layout): string[] {
  return Object.keys(packSchema.shape).filter(
    (key) => shapeOf(packSchema.shape[key]).kind === 'list',
  );
}

/** Keys that every kind of item has, and so do not identify a kind. */
const COMMON_KEYS = ['id', 'name', 'description', 'icon'];

/** The kind that knows the most of these keys; on a tie, the one that misses the fewest. */
function kindOf(node: MapNode, layout: Layout): string | null {
  const { packSchema } = layout;
  const entries = node.entries.slice(0, 100);
  const lists = entries.filter(
    ({ key, value }) => fieldNamed(key, packSchema.shape) && !holdsOnlyWords(value),
  );
  let best = lists.length > 0 ? 'pack' : null;
  let bestScore = lists.length;
  for (const kind of listsOf(layout)) {
    const fields = fieldsOf(packSchema.shape[kind]);
    const given = new Set(entries.map(({ key }) => fieldNamed(key, fields)));
    const telling = Object.entries(fields).filter(([key]) => !COMMON_KEYS.includes(key));
    const known = telling.filter(([key]) => given.has(key)).length;
    const missing = telling.filter(([key, field]) => !given.has(key) && !isOptional(field)).length;
    const score = known - missing / telling.length / 2;
    if (score > bestScore) [best, bestScore] = [kind, score];
  }
  return best;
}

/** Inside an item, a key named after a kind holds ids; in a pack it holds definitions. */
function holdsOnlyWords(node: SourceNode): boolean {
  if (node.kind === 'list') return node.items.length > 0 && node.items.every(holdsOnlyWords);
  return node.kind === 'scalar' && node.value !== null;
}
