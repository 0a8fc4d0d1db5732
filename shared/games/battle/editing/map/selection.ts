import type { BattleMap, ContentIndex, Layout } from '../..';
import { NORMAL_GROUND } from '../../rules/ground';
import { step, type Point, type Size } from '#shared/tabletop/grid';
import { tidied } from './legend';
import { markersOf, moveMarker, type Marker } from './markers';
import { turnPoint } from './painting';
import { covers, nearestWithin, tilesOf, type Region } from './shapes';
import { entryOfStack, stackOfEntry, turnStack, type Turn } from './stacks';
import { rowOf, sizeOf, TileWriter } from './tiles';

/** Tiles that are being moved. The tiles under them are kept until they are dropped. */
interface Lifted {
  clip: Layout;
  /** The spawns and treasure on them, counted from the clip's corner. */
  markers: Marker[];
  beneath: BattleMap;
}

/** Selected tiles, with the map as it looks while they lie there. */
export interface Selection {
  map: BattleMap;
  region: Region;
  lifted?: Lifted;
  /** The requested corner, before it was clamped to the map. */
  wish?: Point;
}

export function blankRows({ width, height }: Size): string[] {
  return Array.from({ length: height }, () => NORMAL_GROUND.repeat(width));
}

/** The terrain of a region, as a small layout of its own. */
function clipOf(map: Layout, { x, y, width, height }: Region): Layout {
  const rows = Array.from({ length: height }, (_, down) =>
    rowOf(map, y + down, x + width)
      .slice(x)
      .join(''),
  );
  return tidied({ rows, legend: map.legend });
}

function stamped(map: BattleMap, clip: Layout, corner: Point): BattleMap {
  const [source, target] = [new TileWriter(clip), new TileWriter(map)];
  const symbols = new Map<string, string>();
  for (const tile of tilesOf({ x: 0, y: 0, ...source.size })) {
    const own = source.symbolAt(tile);
    if (!symbols.has(own)) {
      const wish = source.legend.has(own) ? own : '';
      symbols.set(own, target.legend.symbolOf(source.legend.stackOf(own), wish));
    }
    target.put(step(corner, tile), symbols.get(own) ?? own);
  }
  return target.result;
}

function lift({ map, region, lifted }: Selection): Lifted {
  if (lifted) return lifted;
  const writer = new TileWriter(map);
  writer.alter(tilesOf(region), () => []);
  const markers = markersOf(map)
    .filter(({ at }) => covers(region, at))
    .map((marker) => ({ ...marker, at: step(marker.at, [-region.x, -region.y]) }));
  // The legend is not tidied yet, so that the tiles come down with the symbols they had.
  return { clip: clipOf(map, region), markers, beneath: writer.result };
}

/** As near to the wished corner as keeps the clip on the map, or the map under a larger clip. */
function setDown(lifted: Lifted, wish: Point): Selection {
  const [room, size] = [sizeOf(lifted.beneath), sizeOf(lifted.clip)];
  const within = (at: number, slack: number): number =>
    Math.max(Math.min(0, slack), Math.min(at, Math.max(0, slack)));
  const x = within(wish[0], room.width - size.width);
  const y = within(wish[1], room.height - size.height);
  const map = lifted.markers.reduce(
    (moved, marker) => moveMarker(moved, marker, nearestWithin(room, step(marker.at, [x, y]))),
    tidied(stamped(lifted.beneath, lifted.clip, [x, y])),
  );
  return { map, region: { x, y, ...size }, lifted, wish };
}

export function selectAll(map: BattleMap): Selection {
  return { map, region: { x: 0, y: 0, ...sizeOf(map) } };
}

export function copySelection({ map, region, lifted }: Selection): Layout {
  return lifted?.clip ?? clipOf(map, region);
}

/** Clears the terrain. Spawns and treasure stay where they are. */
export function clearSelection(selection: Selection): BattleMap {
  const { rows, legend } = tidied(lift(selection).beneath);
  return { ...selection.map, rows, legend };
}

export function pasteClip(map: BattleMap, clip: Layout, corner: Point): Selection {
  return { ...setDown({ clip, markers: [], beneath: map }, corner), wish: undefined };
}

/** With `leaveCopy` the terrain is doubled, and spawns and treasure stay behind. */
export function moveSelection(selection: Selection, by: Point, leaveCopy = false): Selection {
  const corner = step([selection.region.x, selection.region.y], by);
  if (leaveCopy) return pasteClip(selection.map, copySelection(selection), corner);
  return { ...setDown(lift(selection), corner), wish: undefined };
}

function turnClip(lookup: ContentIndex, clip: Layout, turn: Turn): Layout {
  const reader = new TileWriter(clip);
  const rows: string[][] = [];
  for (const tile of tilesOf({ x: 0, y: 0, ...reader.size })) {
    const [x, y] = turnPoint(reader.size, tile, turn);
    (rows[y] ??= [])[x] = reader.symbolAt(tile);
  }
  const entries = Object.entries(clip.legend).map(([symbol, entry]) => {
    return [symbol, entryOfStack(turnStack(lookup, stackOfEntry(entry), turn))] as const;
  });
  return { rows: rows.map((row) => row.join('')), legend: Object.fromEntries(entries) };
}

/** Turns the tiles about their middle. With every tile selected, the map itself turns. */
export function turnSelection(lookup: ContentIndex, selection: Selection, turn: Turn): Selection {
  const { region } = selection;
  const before = lift(selection);
  const clip = turnClip(lookup, before.clip, turn);
  const size = sizeOf(clip);
  const markers = before.markers.map((one) => ({ ...one, at: turnPoint(region, one.at, turn) }));
  const room = sizeOf(selection.map);
  const isWholeMap = region.width === room.width && region.height === room.height;
  const isBare = before.beneath.rows.every((row) => /^\.*$/.test(row));
  const carriesAll = markers.length === markersOf(selection.map).length;
  const turnsMap = isWholeMap && isBare && carriesAll;
  const beneath = turnsMap ? { ...before.beneath, rows: blankRows(size) } : before.beneath;
  const [left, top] = selection.wish ?? [region.x, region.y];
  // Rounding towards zero brings the tiles back to where they were after four turns.
  const x = left + Math.trunc((region.width - size.width) / 2);
  const y = top + Math.trunc((region.height - size.height) / 2);
  return setDown({ clip, markers, beneath }, [x, y]);
}
