import type { z } from 'zod';
import { conformLists } from '#shared/games/battle/import/pack-file';
import { kindsOf, type ForeignFormat } from '../packs/pack-format';
import { spellerOf } from '../reading/spelling';
import { noSuch } from '#shared/kernel';
import type { Diagnostic } from '../diagnostics';
import { withReferenceTo } from './links';
import {
  itemsOf,
  keyOf,
  keyText,
  listOf,
  withItems,
  type ContentModel,
  type Item,
  type Reference,
} from './model';

import { kindsNamedBy, referencesIn } from './schema-references';

type Kind<Content> = keyof Content & string;

/** What a game says of its content. References and wording are declared in the schema. */
export interface ModelDescription<Content> {
  game: string;
  /** A list of items for each kind, and nothing else. */
  schema: z.ZodObject & z.ZodType<Content>;
  nouns: Record<Kind<Content>, string>;
  /** What the schema cannot see. Paths begin `[kind, index]`. Every reference resolves by then. */
  inspect?(content: Content): readonly Diagnostic[];
  /** What New begins with, apart from an id and a name. */
  blank(kind: Kind<Content>, content: Content): object;
  foreign?: ForeignFormat<object>;
}

/** Makes a game's content loadable, checkable, editable and exchangeable. */
export function defineModel<Content extends object>(
  description: ModelDescription<Content>,
): ContentModel<Content> {
  const { game, schema, blank, foreign } = description;
  const kinds = kindsOf(schema, description.nouns);
  const idsOf = (content: Content, among: readonly string[]): string[] =>
    among.flatMap((kind) => listOf(content, kind).map(({ id }) => id));

  // Every edit is checked against the whole content, most of which has not changed.
  const found = new WeakMap<object, Reference[]>();

  function references({ kind, value }: Item): Reference[] {
    const all = found.get(value) ?? (kinds[kind] ? referencesIn(value, kinds[kind].schema) : []);
    found.set(value, all);
    return all;
  }

  function respell(item: Item, content: Content): void {
    // From the inside out, since a respelled key changes the paths below it.
    for (const reference of references(item).toReversed()) {
      const ids = idsOf(content, reference.kinds);
      const id = ids.includes(reference.id) ? reference.id : spellerOf(ids)(reference.id);
      if (id === reference.id) continue;
      Object.assign(item.value, withReferenceTo(item.value, reference, id));
      found.delete(item.value);
    }
  }

  function brokenReferences(item: Item, content: Content): Diagnostic[] {
    return references(item).flatMap(({ kinds: among, id, path }): Diagnostic[] => {
      const ids = idsOf(content, among);
      if (ids.includes(id)) return [];
      const noun = among.map((kind) => kinds[kind]?.noun).join(' or ');
      return [{ severity: 'error', path, message: noSuch(noun, id, ids) }];
    });
  }

  /** By `keyText`. The game's own checks wait until they can follow every reference. */
  function survey(content: Content): Map<string, Diagnostic[]> {
    const all = itemsOf(model, content);
    const diagnostics = new Map(
      all.map((item) => [keyText(keyOf(item)), brokenReferences(item, content)]),
    );
    if ([...diagnostics.values()].some((broken) => broken.length > 0)) return diagnostics;
    for (const { path, ...fault } of description.inspect?.(content) ?? []) {
      const kind = String(path[0]);
      const id = listOf(content, kind)[Number(path[1])]?.id ?? '';
      diagnostics.get(keyText({ kind, id }))?.push({ ...fault, path: path.slice(2) });
    }
    return diagnostics;
  }

  const surveys = new WeakMap<Content, Map<string, Diagnostic[]>>();

  function inspect(items: readonly Item[], content: Content): Diagnostic[][] {
    if (items.length === 0) return [];
    const diagnostics = surveys.get(content) ?? survey(content);
    surveys.set(content, diagnostics);
    return items.map((item) => [...(diagnostics.get(keyText(keyOf(item))) ?? [])]);
  }

  function inspectPack(pack: object, content: Content): Diagnostic[] {
    // The pack's own items count here, even where a later file replaces them.
    const items = itemsOf(model, pack);
    const isInPlay = items.every(({ kind, value }) => listOf(content, kind).includes(value));
    const whole = isInPlay ? content : withItems(content, items);
    return Object.keys(kinds).flatMap((kind) =>
      listOf(pack, kind).flatMap((value, index) =>
        (inspect([{ kind, value }], whole)[0] ?? []).map(({ severity, path, message }) => {
          return { severity, path: [kind, index, ...path], message: `${value.name}: ${message}` };
        }),
      ),
    );
  }

  const model: ContentModel<Content> = {
    game,
    kinds,
    packSchema: schema,
    foreign,
    conform: (source) => conformLists(source, model),
    respellPacks(packs, content) {
      for (const item of packs.flatMap((pack) => itemsOf(model, pack))) respell(item, content);
    },
    inspectPack,
    inspect,
    kindsNamedAt: (_path, field) => kindsNamedBy(field),
    references,
    respell,
    blank,
  };
  return model;
}
