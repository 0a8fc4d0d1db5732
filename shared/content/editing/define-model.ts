import type { z } from 'zod';
import { idSchema, isRecord, nameSchema, noSuch } from '#shared/kernel';
import { Diagnostics, type Diagnostic, type Inspectors } from '../diagnostics';
import { inPackForm, isPatchInPack } from '../packs/file-kind';
import { parentIdOf } from '../packs/inheritance';
import { conformSource } from '../reading/document';
import { valueAt } from './data';
import {
  itemIn,
  itemsOf,
  kindOf,
  listOf,
  withItems,
  type ContentModel,
  type Item,
  type Reference,
} from './model';
import { idsOf, referencesIn, respellerFor } from './schema-references';

/** The keys of the content that hold lists. */
type Kind<Content> = string &
  { [Key in keyof Content]: Content[Key] extends readonly unknown[] ? Key : never }[keyof Content];

type PassedOn = 'conform' | 'importer' | 'commands' | 'omitsGameKey' | 'oneFileEach';

/** What a game says of its content. References and wording are declared in the schema. */
export interface ModelDescription<Content> extends Partial<Pick<ContentModel<Content>, PassedOn>> {
  game: string;
  /** A list of items for each kind. Any other key holds an optional object of settings. */
  schema: z.ZodObject & z.ZodType<Partial<Content>>;
  nouns: Record<Kind<Content>, string>;
  inspect?: Inspectors<Content>;
  /**
   * Replaces `inspect` and the check of references, for a game that checks only a pack's own items
   * and reports broken references together with its other errors. Messages begin "Item name: ".
   */
  inspectPack?(pack: object, content: Content): Diagnostic[];
  /** Lists that references may name although they are not kinds of item. */
  otherLists?(content: Content): Record<string, readonly { id: string }[]>;
  /** Respells, in place, ids that the schema cannot declare. Runs after the declared ones. */
  respell?(item: Item, content: Content): void;
  /** The fields of a new item, apart from its id and name. */
  blank(kind: Kind<Content>, content: Content): object;
}

function kindsOf(schema: z.ZodObject, nouns: object): ContentModel['kinds'] {
  const kinds = Object.entries(nouns).map(([kind, noun]) => {
    const list = schema.shape[kind] as z.ZodDefault<z.ZodArray> | z.ZodArray;
    return [kind, { noun, schema: 'element' in list ? list.element : list.unwrap().element }];
  });
  return Object.fromEntries(kinds) as ContentModel['kinds'];
}

function settingsOf(schema: z.ZodObject, nouns: object): ContentModel['settings'] {
  const keys = Object.keys(schema.shape).filter((key) => !Object.hasOwn(nouns, key));
  const settings = keys.map((key) => {
    const section = (schema.shape[key] as z.ZodOptional<z.ZodObject>).unwrap();
    return [key, { noun: key, schema: section.safeExtend({ id: idSchema, name: nameSchema }) }];
  });
  return Object.fromEntries(settings) as ContentModel['settings'];
}

/** Makes a game's content loadable, checkable, editable and exchangeable. */
export function defineModel<Content extends object>(
  description: ModelDescription<Content>,
): ContentModel<Content> {
  const { schema, nouns, otherLists, ...passedOn } = description;
  const kinds = kindsOf(schema, nouns);

  // Every edit is checked against the whole content, most of which has not changed.
  const found = new WeakMap<object, Reference[]>();

  function references({ kind, value }: Item): Reference[] {
    const known = found.get(value);
    if (known) return known;
    const [own, id] = [kindOf(model, kind)?.schema, parentIdOf(value) ?? value.id];
    const parent = id === value.id ? [] : [{ kinds: [kind], id, path: ['extends'] }];
    const all = [...parent, ...(own ? referencesIn(value, own) : [])];
    found.set(value, all);
    return all;
  }

  function respellPacks(packs: readonly object[], content: Content): void {
    const respell = respellerFor({ ...content, ...otherLists?.(content) });
    for (const pack of packs) {
      for (const key of Object.keys(model.settings)) {
        const settings = valueAt(pack, [key]);
        if (isRecord(settings)) respell(settings, schema.shape[key]);
      }
      for (const item of itemsOf(model, pack).filter(({ kind }) => kinds[kind])) {
        respell(item.value, kinds[item.kind]!.schema);
        description.respell?.(item, content);
      }
    }
  }

  function targetOf({ kinds: among, id }: Reference, content: Content): Item | undefined {
    return among.flatMap((kind) => {
      const value = itemIn(content, kind, id);
      return value ? { kind, value } : [];
    })[0];
  }

  function hasAllItNeeds(item: Item, content: Content): boolean {
    const needed = new Map([[item.value, item]]);
    for (const each of needed.values()) {
      for (const target of references(each).map((one) => targetOf(one, content))) {
        if (!target) return false;
        needed.set(target.value, target);
      }
    }
    return true;
  }

  /** The game's own checks wait until they can follow every reference. */
  function inspectItem(item: Item, content: Content): Diagnostic[] {
    const diagnostics = new Diagnostics();
    const broken = references(item).filter((one) => !targetOf(one, content));
    for (const { kinds: among, id, path } of broken) {
      const noun = among.map((kind) => kinds[kind]?.noun).join(' or ');
      diagnostics.at(...path).error(noSuch(noun, id, idsOf(content, among)));
    }
    const own = description.inspect?.[item.kind as Kind<Content>];
    if (own && hasAllItNeeds(item, content)) own(item.value, diagnostics, content);
    return diagnostics.all;
  }

  function inspect(items: readonly Item[], content: Content): Diagnostic[][] {
    const isAsPack = description.inspectPack && items.length > 0;
    return isAsPack
      ? inspectAsPack(items, content)
      : items.map((item) => inspectItem(item, content));
  }

  function inspectAsPack(items: readonly Item[], content: Content): Diagnostic[][] {
    const pack = withItems(schema.parse({}), items);
    const byValue = Map.groupBy(model.inspectPack(pack, content), ({ path: [kind, index] }) =>
      kinds[kind!] ? listOf(pack, String(kind))[Number(index)] : kind,
    );
    return items.map(({ kind, value }) =>
      (byValue.get(kinds[kind] ? value : kind) ?? []).map(({ severity, path, message }) => {
        const subject = `${value.name}: `;
        const bare = message.startsWith(subject) ? message.slice(subject.length) : message;
        return { severity, path: path.slice(kinds[kind] ? 2 : 1), message: bare };
      }),
    );
  }

  function inspectPack(pack: object, content: Content): Diagnostic[] {
    // The pack's own items count here, even where a later file replaces them.
    const items = itemsOf(model, pack);
    const isInPlay = items.every(({ kind, value }) => itemIn(content, kind, value.id) === value);
    const whole = isInPlay ? content : withItems(content, items);
    return Object.keys(kinds).flatMap((kind) =>
      listOf(pack, kind).flatMap((value, index) =>
        inspectItem({ kind, value }, whole).map(({ severity, path, message }) => {
          return { severity, path: [kind, index, ...path], message: `${value.name}: ${message}` };
        }),
      ),
    );
  }

  const model: ContentModel<Content> = {
    conform: (source) => conformSource(inPackForm(source, model), schema, isPatchInPack),
    inspectPack,
    ...passedOn,
    kinds,
    settings: settingsOf(schema, nouns),
    packSchema: schema,
    inspect,
    references,
    respellPacks,
    respell: ({ kind, value }, content) =>
      respellPacks([{ [kind]: kinds[kind] ? [value] : value }], content),
  };
  return model;
}
