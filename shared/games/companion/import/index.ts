import { contentSchema } from '../schema';
import { conformSource, type Reading } from '#shared/content/reading/document';
import { collectErrors, type Cursor } from '#shared/content/reading/cursor';
import { itemIn } from '#shared/content/editing/model';
import type { ForeignFormat } from '#shared/content/packs/pack-format';
import { quote, type FileDiagnostic } from '#shared/content/diagnostics';
import type { Source } from '#shared/content/reading/source';
import { nodeOf, type SourceNode } from '#shared/content/reading/source-node';

import { eventOf, goalOf } from './cards';
import { classOf, deckOf, hasHealth, monsterOf } from './figures';
import { itemOf } from './items';
import { FROSTHAVEN, isSecretariat, partsOf, type Part, type PartKind } from './parts';
import { ImportWarnings, joinedId, leftOut, Reader, type Collection } from './reader';
import { scenarioOf } from './scenarios';
import { summaryOf } from './summary';

const KINDS: Record<PartKind, [string, (at: Cursor, reader: Reader) => object]> = {
  monster: ['monsters', monsterOf],
  deck: ['ability_decks', deckOf],
  character: ['classes', classOf],
  scenario: ['scenarios', scenarioOf],
  goal: ['goals', goalOf],
  event: ['events', eventOf],
  item: ['items', itemOf],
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

function isItem(part: Part): part is { kind: PartKind; at: Cursor } {
  return part.kind in KINDS;
}

function folderOf({ source }: Cursor): string {
  return source.file.replace(/[^\\/]*$/, '');
}

function keyOf(kind: PartKind, at: Cursor): string {
  if (kind === 'scenario')
    return joinedId(editionOf(at) || 'scenario', scalarAt(at, 'group'), scalarAt(at, 'index'));
  if (kind === 'item') return joinedId(editionOf(at), 'item', scalarAt(at, 'id'));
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
  const items = parts.filter(isItem);
  // Editions list monsters with only a name. These are skipped, unless one is imported alone.
  const unusable = items.filter(({ kind, at }) => items[1] && kind === 'monster' && !hasHealth(at));
  const entries = entriesOf(items.filter((item) => !unusable.includes(item)));
  const namesakes = Map.groupBy(entries, ({ kind, key }) => `${kind}/${key}`);
  const made: { kind: PartKind; at: Cursor; value: object }[] = [];
  const placeholders = new Set<string>();
  const inLibrary = (kind: PartKind, id: string): boolean =>
    itemIn(content, KINDS[kind][0], id) !== undefined;

  const byEdition = Map.groupBy(parts, ({ kind, at }) => `${kind}/${editionOf(at)}`);

  const collection: Collection = {
    warnings: new ImportWarnings(),
    labels: parts.flatMap((part) => (part.kind === 'labels' ? part.at : [])),
    notedRules: 0,
    all: (kind, edition) => (byEdition.get(`${kind}/${edition}`) ?? []).map(({ at }) => at),
    annex(kind, beside) {
      const near = parts.flatMap((part) =>
        part.kind === kind && beside.source.file.startsWith(folderOf(part.at)) ? part.at : [],
      );
      const files = near.filter((at) => at.node === at.source.root);
      return (
        near.find((at) => at.source === beside.source) ??
        files.sort((a, b) => folderOf(b).length - folderOf(a).length)[0]
      );
    },
    find(kind, key, edition) {
      const found = namesakes.get(`${kind}/${key}`) ?? [];
      const entry = found.find((other) => other.edition === edition) ?? found[0];
      return entry?.id ?? (inLibrary(kind, key) ? key : undefined);
    },
    resolve(kind, name, at, reader) {
      const id = joinedId(name);
      const found = collection.find(kind, id, reader.edition);
      if (found) return found;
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
    const isShared = !edition || kind === 'monster' || kind === 'deck';
    const own = isShared ? {} : { edition: reader.nameOf('edition', edition) };
    if (value) made.push({ kind, at, value: { id, ...own, ...value } });
  }
  for (const { at } of unusable) {
    collection.warnings.add(scalarAt(at, 'name'), at, 'a monster without `health` is left out');
  }
  const unused = parts.filter((part) => part.kind === 'unused');
  for (const { at, what } of unused) collection.warnings.add(at.source.file, at, leftOut(what));
  for (const { kind, at } of parts) {
    const isOrphan = (one: Cursor): boolean =>
      scalarAt(one, 'index') !== scalarAt(at, 'parent') ||
      scalarAt(one, 'group') !== scalarAt(at, 'group');
    if (kind === 'section' && collection.all('scenario', editionOf(at)).every(isOrphan)) {
      collection.warnings.add(
        at.source.file,
        at,
        'a section is left out, since its scenario did not come along',
      );
    }
  }

  // A campaign gives dozens of warnings, so they become the details of one summary.
  const warnings = sources.flatMap((source) => collection.warnings.diagnosticsFor(source));
  const campaign = entries.length > 1 && entries.find(({ kind }) => kind === 'scenario');
  if (campaign && diagnostics.length === 0) {
    const town = collection.warnings.has(leftOut(FROSTHAVEN)) ? [FROSTHAVEN] : [];
    const left = new Set([
      ...unused.map(({ what }) => what.replace(/^this (file|entry).*/, 'an unknown $1')),
      ...town,
    ]);
    const summary = campaign.at.warning(summaryOf(made, collection.notedRules, [...left]));
    diagnostics.push({ ...summary, details: warnings });
  } else diagnostics.push(...warnings);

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
    const problems = [...source.problems, ...own];
    return conformSource({ ...source, root, problems }, contentSchema);
  });
}

/** Gloomhaven Secretariat's JSON, read as the table companion's content. */
export const secretariat: ForeignFormat<object> = { recognises: isSecretariat, read };
