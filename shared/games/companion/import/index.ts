import { contentSchema } from '../schema';
import { conformSource, type Reading } from '#shared/content/reading/document';
import { collectErrors, type Cursor } from '#shared/content/reading/cursor';
import { listOf, type ForeignFormat } from '#shared/content/packs/pack-format';
import { quote, type FileDiagnostic } from '#shared/content/diagnostics';
import type { Source } from '#shared/content/reading/source';
import { nodeOf, type SourceNode } from '#shared/content/reading/source-node';

import { classOf, deckOf, hasHealth, monsterOf } from './figures';
import { isSecretariat, partsOf, type PartKind } from './parts';
import { ImportWarnings, Reader, type Collection } from './reader';
import { eventOf, goalOf, scenarioOf } from './scenarios';

const KINDS: Record<PartKind, [string, (at: Cursor, reader: Reader) => object]> = {
  monster: ['monsters', monsterOf],
  deck: ['ability_decks', deckOf],
  character: ['classes', classOf],
  scenario: ['scenarios', scenarioOf],
  goal: ['goals', goalOf],
  event: ['events', eventOf],
};
const PLACEHOLDER_NOTE =
  'A stand-in: its file did not come along. Import that, and choose Replace.';
const PLAIN_CARD = { initiative: 50, actions: [{ action: 'move' }, { action: 'attack' }] };

interface Entry {
  kind: PartKind;
  at: Cursor;
  edition: string;
  /** The name by which other files refer to it. */
  key: string;
  id: string;
}

function scalarAt(at: Cursor, key: string): string {
  return at.find(key)?.node.kind === 'scalar' ? at.word(key) : '';
}

function editionOf(at: Cursor): string {
  const file = at.source.root?.kind === 'map' ? at.source.root.entries : [];
  const own = file.find(({ key }) => key === 'edition')?.value;
  return scalarAt(at, 'edition') || (own?.kind === 'scalar' ? own.text.trim() : '');
}

function joinedId(...words: string[]): string {
  return words.filter(Boolean).join('-').slice(0, 76);
}

function scenarioKey(index: string, at: Cursor): string {
  return joinedId(editionOf(at) || 'scenario', scalarAt(at, 'group'), index);
}

function keyOf(kind: PartKind, at: Cursor): string {
  if (kind === 'scenario') return scenarioKey(scalarAt(at, 'index'), at);
  if (kind === 'event')
    return joinedId(editionOf(at), scalarAt(at, 'type'), scalarAt(at, 'cardId'));
  const name = scalarAt(at, 'name');
  return joinedId(kind === 'goal' ? name.toLowerCase().replaceAll(' ', '-') : name);
}

/** An item's id is its name. On a clash, the edition is added as a prefix. */
function entriesOf(parts: readonly { kind: PartKind; at: Cursor }[]): Entry[] {
  const taken = new Set<string>();
  return parts.map(({ kind, at }) => {
    const [edition, key] = [editionOf(at), keyOf(kind, at)];
    let id = taken.has(`${kind}/${key}`) ? joinedId(edition, key) : key;
    for (let count = 2; taken.has(`${kind}/${id}`); count++) id = `${key}-${count}`;
    taken.add(`${kind}/${id}`);
    return { kind, at, edition, key, id };
  });
}

function read(sources: readonly Source[], content: unknown): Reading<object>[] {
  const parts = sources.flatMap(partsOf);
  const items = parts.filter((part) => part.kind !== 'labels' && part.kind !== 'unused');
  // Editions list monsters with only a name. These are skipped, unless one is imported alone.
  const unusable = items.filter(({ kind, at }) => items[1] && kind === 'monster' && !hasHealth(at));
  const entries = entriesOf(items.filter((item) => !unusable.includes(item)));
  const namesakes = Map.groupBy(entries, ({ kind, key }) => `${kind}/${key}`);
  const made: { kind: PartKind; at: Cursor; value: object }[] = [];
  const placeholders = new Set<string>();
  const inLibrary = (kind: PartKind, id: string): boolean =>
    listOf(content, KINDS[kind][0]).some((item) => item.id === id);

  const collection: Collection = {
    warnings: new ImportWarnings(),
    labels: parts.flatMap((part) => (part.kind === 'labels' ? part.at : [])),
    scenarioAt(index, beside) {
      const key = scenarioKey(index, beside);
      return (
        namesakes.get(`scenario/${key}`)?.[0]?.id ?? (inLibrary('scenario', key) ? key : undefined)
      );
    },
    resolve(kind, name, at, reader) {
      const id = joinedId(name);
      const found = namesakes.get(`${kind}/${id}`) ?? [];
      const entry = found.find(({ edition }) => edition === reader.edition) ?? found[0];
      if (entry || inLibrary(kind, id)) return entry?.id ?? id;
      reader.warn(at, `the ${kind} ${quote(id)} did not come along, so a stand-in takes its place`);
      if (placeholders.has(`${kind}/${id}`)) return id;
      placeholders.add(`${kind}/${id}`);
      const body =
        kind === 'deck'
          ? { cards: [{ ...PLAIN_CARD, shuffle: true }] }
          : { deck: collection.resolve('deck', 'stand-in', at, silent), normal: { health: 1 } };
      made.push({
        kind,
        at,
        value: { id, name: reader.nameOf(kind, id), description: PLACEHOLDER_NOTE, ...body },
      });
      return id;
    },
  };
  const silent = new Reader({ ...collection, warnings: new ImportWarnings() }, '', '');

  const diagnostics: FileDiagnostic[] = [];
  for (const { kind, at, edition, id } of entries) {
    const reader = new Reader(collection, scalarAt(at, 'name') || id || kind, edition);
    const value = collectErrors(diagnostics, () => KINDS[kind][1](at, reader));
    if (value) made.push({ kind, at, value: { id, ...value } });
  }
  for (const { at } of unusable) {
    collection.warnings.add(scalarAt(at, 'name'), at, 'a monster without `health` is left out');
  }
  for (const part of parts) {
    if (part.kind !== 'unused') continue;
    const sentence = `${part.what} has no place in the companion, and is left out`;
    collection.warnings.add(part.at.source.file, part.at, sentence);
  }

  const bySource = Map.groupBy(made, ({ at }) => at.source);
  return sources.map((source) => {
    const lists = Map.groupBy(bySource.get(source) ?? [], ({ kind }) => KINDS[kind][0]);
    const root: SourceNode = {
      kind: 'map',
      offset: 0,
      entries: [...lists].map(([key, items]) => {
        const nodes = items.map(({ at, value }) => nodeOf(value, at.node.offset));
        return { key, offset: 0, value: { kind: 'list', offset: 0, items: nodes } };
      }),
    };
    const own = diagnostics.filter(({ file }) => file === source.file);
    const problems = [...source.problems, ...own, ...collection.warnings.diagnosticsFor(source)];
    return conformSource({ ...source, root, problems }, contentSchema);
  });
}

/** Gloomhaven Secretariat's JSON, read as the table companion's content. */
export const secretariat: ForeignFormat<object> = { recognises: isSecretariat, read };
