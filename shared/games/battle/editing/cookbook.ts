import { encodeText } from '#shared/content/files/bytes';
import { formatDiagnostic } from '#shared/content/diagnostics';
import type { Item } from '#shared/content/editing/model';
import { conformSource } from '#shared/content/reading/document';
import { readSource } from '#shared/content/reading/source';
import { readSituation } from '../import/situation-file';
import {
  CONTENT_KINDS,
  situationSchema,
  type BattleContent,
  type Pack,
  type Situation,
} from '../schema';

/** A worked example of abilities. Its file in `data/cookbook` is a situation with its own pack. */
export interface Recipe {
  /** The id of its first item, and the name of its file. */
  id: string;
  group: 'bosses' | 'heroes';
  name: string;
  /** In Markdown: the comment that opens its file. */
  description: string;
  pack: Pack;
  /** The item that the recipe is about, then those that go with it. */
  items: Item[];
  situation: Situation;
  /** The whole file. */
  source: string;
}

const FILES = import.meta.glob<string>('../../../../data/cookbook/*/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function readRecipe(path: string, source: string, shipped?: BattleContent): Recipe {
  const [group, id = ''] = path
    .replace(/\.yaml$/, '')
    .split('/')
    .slice(-2);
  const bytes = encodeText(source);
  const { value: situation, problems } = shipped
    ? readSituation(path, bytes, shipped)
    : conformSource(readSource(path, bytes), situationSchema);
  if (!situation?.content || problems.length > 0) {
    throw new Error([`The recipe ${id} is faulty.`, ...problems.map(formatDiagnostic)].join('\n'));
  }
  const { name = id, content: pack } = situation;
  const items = CONTENT_KINDS.flatMap((kind) => pack[kind].map((value): Item => ({ kind, value })));
  items.sort((a, b) => Number(b.value.id === id) - Number(a.value.id === id));
  const description = source.match(/(?<=^# ).*/gm)?.join(' ') ?? '';
  return { id, group: group as Recipe['group'], name, description, pack, items, situation, source };
}

/** The recipes build on the shipped content, but are no part of it. Given it, they are checked. */
export function readRecipes(shipped?: BattleContent): Recipe[] {
  return Object.entries(FILES).map(([path, source]) => readRecipe(path, source, shipped));
}
