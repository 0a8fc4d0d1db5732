import type { GroundReader } from '#shared/games/battle/editing/map';
import type { BattleMap, ContentIndex } from '#shared/games/battle';
import type { BoardGround, BoardToken, Mark } from '#renderer/board/scene';
import { gearInfoOf } from '../../content/gear';
import { boardGroundOf } from '../../board/ground';
import { BOSS_COLOUR, heroColour } from '../../board/appearance';

export function draftGroundOf(
  lookup: ContentIndex,
  map: BattleMap,
  reader: GroundReader,
): BoardGround {
  // The tile size can be zero while it is being typed.
  const background = map.background && map.background.tile_size > 0 ? map.background : undefined;
  return boardGroundOf(lookup, reader.read(map), map.theme, background);
}

/** Spawns are numbered in the order in which they are taken. The boss needs no number. */
export function tokensOf(map: Pick<BattleMap, 'hero_spawns' | 'monster_spawns'>): BoardToken[] {
  const heroes = map.hero_spawns.map((at, index): BoardToken => {
    const [colour, tag] = [heroColour(index), String(index + 1)];
    return { id: `hero ${index}`, at, icon: 'cowled', colour, rank: 'hero', tag };
  });
  const monsters = map.monster_spawns.map((at, index): BoardToken => {
    const token = { id: `monster ${index}`, at, colour: BOSS_COLOUR };
    if (index === 0) return { ...token, icon: 'crowned-skull', rank: 'boss' };
    return { ...token, icon: 'death-skull', rank: 'minion', tag: String(index + 1) };
  });
  return [...heroes, ...monsters];
}

export function treasureMarks(lookup: ContentIndex, treasure: BattleMap['treasure'] = []): Mark[] {
  return treasure.map(({ at, item }) => ({
    kind: 'pin',
    tone: 'treasure',
    at,
    icon: item ? gearInfoOf(lookup, item).icon : 'open-treasure-chest',
  }));
}
