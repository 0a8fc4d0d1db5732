import { indexContent, type BattleContent, type ContentIndex, type ContentKind } from '..';
import type { PictureSizes } from '#shared/print/spec';
import type { PrintRequest } from '#shared/print/request';

/** The content, and the part of it that is to be printed. */
export interface Selection {
  lookup: ContentIndex;
  chosen: Omit<BattleContent, 'rules' | 'difficulty'>;
  /** The whole game is printed, so blank sheets and spare tokens are included. */
  whole: boolean;
  pictures: PictureSizes;
}

/** The ids of the minions that something summons. */
function summonedBy(data: unknown): string[] {
  if (typeof data !== 'object' || data === null) return [];
  if ('action' in data && data.action === 'summon' && 'minion' in data)
    return [String(data.minion)];
  return Object.values(data).flatMap(summonedBy);
}

/** The items that must be printed with this one. */
function dependencies(lookup: ContentIndex, kind: string, id: string): [ContentKind, string[]][] {
  switch (kind) {
    case 'campaigns': {
      const battles = lookup.campaigns.get(id).chapters.flatMap((chapter) => chapter.battles);
      return [['scenarios', battles.map(({ scenario }) => scenario)]];
    }
    case 'scenarios': {
      const { map, monsters, party_sizes } = lookup.scenarios.get(id);
      const cast = [...monsters, ...party_sizes.flatMap((size) => size.monsters)];
      return [
        ['maps', [map]],
        ['monsters', cast.map(({ monster }) => monster)],
      ];
    }
    case 'monsters':
      return [['monsters', summonedBy(lookup.monsters.get(id).definition)]];
    case 'weapons':
      return [['actions', lookup.weapons.get(id).actions]];
    case 'classes': {
      const { actions, advanced = [], specialisations = [] } = lookup.classes.get(id);
      return [
        ['actions', [...actions, ...advanced, ...specialisations.flatMap((one) => one.actions)]],
      ];
    }
    default:
      return [];
  }
}

export function select(
  content: unknown,
  only: PrintRequest['only'],
  pictures: PictureSizes,
): Selection {
  const lookup = indexContent(content as BattleContent);
  const { rules: _rules, difficulty: _level, ...lists } = lookup.content;
  if (!only) return { lookup, chosen: lists, whole: true, pictures };

  const entries: [string, { id: string }[]][] = Object.entries(lists);
  const wanted = new Set<string>();
  const want = (kind: string, id: string): void => {
    if (wanted.has(`${kind}/${id}`)) return;
    wanted.add(`${kind}/${id}`);
    for (const [other, ids] of dependencies(lookup, kind, id))
      ids.forEach((each) => want(other, each));
  };
  for (const { kind, id } of only) {
    const items = entries.find(([known]) => known === kind)?.[1];
    if (!items?.some((item) => item.id === id))
      throw new Error(`There is no “${id}” among the ${kind}.`);
    want(kind, id);
  }
  const chosen = Object.fromEntries(
    entries.map(([kind, items]) => [kind, items.filter(({ id }) => wanted.has(`${kind}/${id}`))]),
  ) as Selection['chosen'];
  return { lookup, chosen, whole: false, pictures };
}
