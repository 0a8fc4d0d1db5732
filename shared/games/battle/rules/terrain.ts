import { distance, pointAt, samePoint, type Point } from '#shared/tabletop/grid';
import { occupies } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { ChangedTile } from '../events';
import { parseArea, type Effect, type EffectOf, type Terrain } from '../schema';
import type { Creature, EffectSource, PlacedPiece } from '../state';
import { conditionWith } from './conditions';
import { creatureAt, isImmune } from './creatures';
import { fieldOf } from './field';
import { amountOf, type Scope } from './formulas';
import { sameStack, stackAt, withTiles } from './ground';
import { ownSource, queueEffects, type Play } from './play';
import { footprintOf, tilesOf } from './reach';

type Trigger = Terrain['triggers'][number];
type Variant = Terrain['variants'][number];

export function variantOf(terrain: Terrain, piece: PlacedPiece): Variant | undefined {
  return terrain.variants.find((variant) => variant.id === piece.effect) ?? terrain.variants[0];
}

function changeTiles(play: Play, name: string, by: string | null, tiles: ChangedTile[]): void {
  if (tiles.length === 0) return;
  play.state.ground = withTiles(play.state.ground, tiles);
  play.context.emit({ type: 'terrain_changed', name, by, tiles });
}

/** Healing ground is not used up by someone it cannot heal. */
function wouldBeWasted(
  lookup: ContentIndex,
  creature: Creature,
  effects: readonly Effect[],
): boolean {
  if (effects.some((effect) => effect.action !== 'heal')) return false;
  const blocked = conditionWith(lookup, creature, (condition) => condition.blocks_healing);
  return creature.hp === creature.maxHp || blocked !== undefined;
}

function useKey(piece: PlacedPiece, at: Point, trigger: Trigger): string {
  return `${piece.id} ${trigger} ${at[0]},${at[1]}`;
}

/** The terrain of a tile that would act on this creature now. */
export function livePieces(
  play: Pick<Play, 'lookup' | 'state'>,
  creature: Creature,
  at: Point,
  trigger: Trigger,
): { piece: PlacedPiece; terrain: Terrain; variant: Variant }[] {
  const { lookup, state } = play;
  const live: ReturnType<typeof livePieces> = [];
  for (const piece of stackAt(state.ground, at)) {
    const terrain = lookup.terrain.get(piece.id);
    const variant = variantOf(terrain, piece);
    if (!variant || !terrain.triggers.includes(trigger)) continue;
    if (isImmune(lookup, creature, piece.id)) continue;
    if (terrain.uses === 'per_hero' && creature.kind !== 'hero') continue;
    const { spentTiles } = creature;
    if (spentTiles.length > 0 && spentTiles.includes(useKey(piece, at, trigger))) continue;
    if (!wouldBeWasted(lookup, creature, variant.effects)) live.push({ piece, terrain, variant });
  }
  return live;
}

/**
 * Queues what tiles do to a creature that enters them, begins a turn there or rests there.
 * Each kind of ground acts once, however many of its tiles a large monster covers.
 */
export function triggerTerrain(
  play: Play,
  creature: Creature,
  tiles: readonly Point[],
  trigger: Trigger,
): void {
  const { lookup, state, context } = play;

  const acted: Variant[] = [];
  for (const at of tiles) {
    if (!fieldOf(lookup, state.ground).at(at).triggers.includes(trigger)) continue;
    const live = livePieces(play, creature, at, trigger).filter(
      ({ variant }) => !acted.includes(variant),
    );
    for (const { piece, terrain, variant } of live) {
      const { name } = variant;
      acted.push(variant);
      context.emit({
        type: 'terrain_triggered',
        creature: creature.id,
        at,
        terrain: piece.id,
        name,
      });
      if (terrain.uses === 'once') {
        const stack = stackAt(state.ground, at).filter((other) => other.id !== piece.id);
        changeTiles(play, `${name} is spent`, null, [{ at, stack }]);
      } else if (terrain.uses !== 'always') {
        creature.spentTiles = [...creature.spentTiles, useKey(piece, at, trigger)];
      }
    }
  }
  for (let last = acted.pop(); last; last = acted.pop()) {
    queueEffects(state, ownSource(last.name, creature.id, null), last.effects);
  }
}

function isClosed(terrain: Terrain): boolean {
  return terrain.impassable || terrain.pit;
}

/** Nothing solid or bottomless appears under a creature or an item, and nobody burns its own tile. */
export function alterTerrain(
  play: Play,
  actor: Creature,
  aimed: Point,
  source: EffectSource,
  effect: EffectOf<'terrain'>,
  scope: Scope,
): void {
  const { lookup, state } = play;
  const count = effect.count === undefined ? undefined : amountOf(effect.count, scope);
  const rotations = effect.rotations === undefined ? undefined : amountOf(effect.rotations, scope);
  if (count === 0 || rotations === 0) return;
  const field = fieldOf(lookup, state.ground);
  const change = lookup.terrainChanges.get(effect.effect);
  const added = change.add.map((id) => lookup.terrain.get(id));
  const closes = added.some(isClosed);
  const sparesActor = effect.around === 'self' && added.some((terrain) => terrain.dangerous);
  const until = rotations && state.now + rotations * lookup.rules.wheel.segments;
  const pieces = change.add.map((id): PlacedPiece => (until ? { id, until } : { id }));

  const area = parseArea(effect.area);
  const thrown = effect.around === 'target' && area?.shape === 'radius' && !area.fromSelf;
  const aim = { tile: aimed, atCreature: source.aim.target !== null };
  const footprint = footprintOf(field, { range: 1, area }, thrown ? { at: aimed } : actor, aim);
  const changed: ChangedTile[] = [];
  // Most tiles of an area hold the same terrain, so each kind of stack is worked out once.
  const results = new Map<readonly PlacedPiece[], { kept: PlacedPiece[]; laid: PlacedPiece[] }>();
  for (const at of footprint ? tilesOf(field, footprint) : [aimed]) {
    const before = stackAt(state.ground, at);
    let result = results.get(before);
    if (!result) {
      const kept = before.filter((piece) => !change.remove.includes(piece.id));
      const closed = kept.some(({ id }) => isClosed(lookup.terrain.get(id)));
      results.set(before, (result = { kept, laid: closed ? kept : laidOver(kept, pieces) }));
    }
    const spared =
      (sparesActor && occupies(actor, at)) ||
      (closes && (creatureAt(state, at) ?? state.dropped.find((item) => samePoint(item.at, at))));
    const stack = spared ? result.kept : result.laid;
    if (!sameStack(stack, before)) changed.push({ at, stack });
  }
  if (count) changed.sort((a, b) => distance(a.at, aimed) - distance(b.at, aimed));
  changeTiles(play, change.name, source.by, changed.slice(0, count));
}

/** A new piece renews a passing one of its kind, and leaves a lasting one alone. */
function laidOver(stack: readonly PlacedPiece[], pieces: readonly PlacedPiece[]): PlacedPiece[] {
  const kept = stack.filter((old) => !old.until || !pieces.some((piece) => piece.id === old.id));
  return [...kept, ...pieces.filter((piece) => !kept.some((old) => old.id === piece.id))];
}

export function expireTerrain(play: Play): void {
  const { ground, now } = play.state;
  if (fieldOf(play.lookup, ground).expiresAt > now) return;
  const lasting = ground.stacks.map((stack) =>
    stack.filter((piece) => (piece.until ?? Infinity) > now),
  );
  const changed: ChangedTile[] = [];
  const { cells, stacks } = ground;
  for (let index = 0; index < cells.length; index++) {
    const stack = lasting[cells[index]!]!;
    if (stack.length < stacks[cells[index]!]!.length)
      changed.push({ at: pointAt(ground, index), stack });
  }
  changeTiles(play, 'The ground clears', null, changed);
}
