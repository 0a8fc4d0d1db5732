import type { Monster, Quantity, Rank } from '../schema';
import { withValueAt, type Path } from '#shared/content/editing/data';

/** One layer of a monster's stats. A null level applies to every level. */
export interface Layer {
  level: number | null;
  rank: Rank;
}

/** Null while the level has no row. */
export function pathOfLayer({ levels }: Monster, { level, rank }: Layer): Path | null {
  if (level === null) return [rank];
  const row = levels.findIndex((each) => each.level === level);
  return row < 0 ? null : ['levels', row, rank];
}

export function layerAt({ levels }: Monster, [key, row, rank]: Path): Layer | null {
  if (key === 'normal' || key === 'elite') return { level: null, rank: key };
  const level = key === 'levels' ? levels[Number(row)]?.level : undefined;
  return level === undefined ? null : { level, rank: rank === 'elite' ? rank : 'normal' };
}

/** Adds a row for the level if it has none, keeping the rows sorted. */
export function withLevel(monster: Monster, level: number): Monster {
  if (monster.levels.some((row) => row.level === level)) return monster;
  const levels = [...monster.levels, { level, normal: {}, elite: {} }];
  return { ...monster, levels: levels.sort((a, b) => a.level - b.level) };
}

/** `undefined` removes the override. A level with no overrides loses its row. */
export function withStat(
  monster: Monster,
  layer: Layer,
  key: string,
  value: Quantity | undefined,
): Monster {
  const expanded = layer.level === null ? monster : withLevel(monster, layer.level);
  const changed = withValueAt(expanded, [...(pathOfLayer(expanded, layer) ?? []), key], value);
  const levels = changed.levels.filter(
    ({ level, normal, elite }) =>
      level !== layer.level || Object.keys({ ...normal, ...elite }).length > 0,
  );
  return { ...changed, levels };
}
