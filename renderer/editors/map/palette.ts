import { stackKey, type Stack } from '../../../shared/editing/map';
import { describeTerrain, type Codex } from '../../../shared/games/battle';
import { terrainName } from '../../games/battle/fight/looks';

export interface Swatch {
  name: string;
  stack: Stack;
}

/** Stacks that are wanted often enough to have a name. */
const READY: Record<string, readonly string[]> = {
  Ground: [],
  Wall: ['impassable', 'blocking'],
  Lava: ['damaging', 'difficult'],
  Bog: ['difficult', 'obscuring'],
  Lookout: ['elevated', 'cover'],
};
/** The rules' words for a tile with nothing on it. */
const NOTHING = ['normal', 'clear'];

function readyStacks(codex: Codex): Swatch[] {
  return Object.entries(READY)
    .filter(([, ids]) => ids.every((id) => codex.terrain.find(id)))
    .map(([name, ids]) => ({ name, stack: ids.map((id) => ({ id })) }));
}

export function singleTerrains(codex: Codex): Swatch[] {
  return codex.terrain.all
    .filter(({ id }) => !NOTHING.includes(id))
    .map(({ id, name }) => ({ name, stack: [{ id }] }));
}

export function paletteOf(codex: Codex): Swatch[] {
  return [...readyStacks(codex), ...singleTerrains(codex)];
}

/** Alike but for their settings. */
export function sameTerrains(a: Stack, b: Stack): boolean {
  const bare = (stack: Stack): string => stackKey(stack.map(({ id }) => ({ id })));
  return bare(a) === bare(b);
}

export function stackName(codex: Codex, stack: Stack): string {
  const ready = readyStacks(codex).find((swatch) => sameTerrains(swatch.stack, stack));
  return ready?.name ?? stack.map((piece) => terrainName(codex, piece)).join(' + ');
}

export function stackRules(codex: Codex, stack: Stack): string {
  const known = stack.filter(({ id }) => codex.terrain.find(id));
  return known.flatMap((piece) => describeTerrain(codex, piece)).join(' ');
}
