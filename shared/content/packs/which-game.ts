import { sumOf } from '#shared/kernel';
import { fieldNamed } from '../reading/conform';
import { asPack } from './file-kind';
import type { PackFormat } from './pack-format';
import { didYouMean, listChoices, quote } from '../diagnostics';
import { shapeOf, type Schema } from '../reading/schema-shape';
import type { Source } from '../reading/source';
import { findEntry, type SourceNode } from '../reading/source-node';
import { fold } from '../reading/spelling';

/** How much of a file is sampled to guess its game. */
const SAMPLE = { items: 3, keys: 40, depth: 3 };

/** The keys that the schema knows, less those that it does not. */
function fitOf(node: SourceNode, schema: Schema, depth = 0): number {
  const shape = shapeOf(schema);
  if (shape.kind === 'list') {
    const items = node.kind === 'list' ? node.items.slice(0, SAMPLE.items) : [node];
    return sumOf(items, (item) => fitOf(item, shape.item, depth));
  }
  if (shape.kind !== 'object' || node.kind !== 'map' || depth === SAMPLE.depth) return 0;
  return sumOf(node.entries.slice(0, SAMPLE.keys), ({ key, value }) => {
    const field = shape.fields[fieldNamed(key, shape.fields) ?? ''];
    return field ? 1 + fitOf(value, field, depth + 1) : -1;
  });
}

function likeliest(root: SourceNode, formats: readonly PackFormat[]): PackFormat | undefined {
  if (formats.length === 1) return formats[0];
  const fits = formats.map((format) => {
    const pack = asPack(root, format);
    return pack ? Math.max(0, fitOf(pack, format.packSchema)) : 0;
  });
  return formats[fits.indexOf(Math.max(...fits))];
}

/**
 * The game that a file names with `game`, or else the one that knows most of its keys; on a tie,
 * the earliest. The source comes back without `game` and `$schema`, which are not content.
 */
export function whichGame(
  source: Source,
  formats: readonly PackFormat[],
): { format: PackFormat | undefined; source: Source } {
  const { root } = source;
  if (root?.kind !== 'map') return { format: root ? likeliest(root, formats) : undefined, source };
  const named = findEntry(root, 'game');
  const entries = root.entries.filter((entry) => entry !== named && entry.key !== '$schema');
  const bare = { ...source, root: { ...root, entries } };
  if (!named) return { format: likeliest(bare.root, formats), source: bare };

  const word = named.value.kind === 'scalar' ? named.value.text.trim() : '';
  const format = formats.find(({ game }) => fold(game) === fold(word));
  if (format) return { format, source: bare };
  const games = formats.map(({ game }) => game);
  const message = `\`game\` must be ${listChoices(games)}, but is ${quote(word)}${didYouMean(word, games)}`;
  const problem = source.place({ severity: 'error', offset: named.value.offset, message });
  return { format, source: { ...source, root: null, problems: [...source.problems, problem] } };
}

/** The formats with this game's first, so that it gets the files that could be any game's. */
export function favouring<Format extends PackFormat>(
  formats: readonly Format[],
  game: string | undefined,
): Format[] {
  return formats.toSorted((a, b) => Number(b.game === game) - Number(a.game === game));
}
