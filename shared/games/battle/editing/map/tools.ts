import type { BattleMap } from '../..';
import { contains, samePoint, type Point } from '#shared/tabletop/grid';
import { addMarker, markerAt, markerName, moveMarker, type MarkerKind } from './markers';
import { fillFrom, paintTiles, type Paint } from './painting';
import { moveSelection, type Selection } from './selection';
import {
  covers,
  nearestWithin,
  regionBetween,
  squared,
  straightened,
  sweep,
  tilesOf,
} from './shapes';
import type { Stack } from './stacks';
import { sizeOf, stackOn } from './tiles';

/** The tools' settings when a drag begins. */
export interface ToolSettings {
  map: BattleMap;
  paint: Paint;
  brushSize: number;
  filled: boolean;
  /** The eraser takes only the paint's terrain off a tile. */
  erasesChosen: boolean;
  selection: Selection | null;
}

/** Where the pointer or the keyboard's cursor is. It may be off the map. */
export interface Touch {
  tile: Point;
  /** In tiles and fractions of one. */
  exact: Point;
  /** Keeps lines straight and rectangles square. */
  constrained?: boolean;
  /** A moved selection leaves a copy. */
  copying?: boolean;
}

/** The result if the drag ended here. Absent fields are unchanged. */
export interface Outcome {
  map?: BattleMap;
  selection?: Selection | null;
  stack?: Stack;
  viewpoint?: Point;
}

/** A tool between press and release. `reach` is called for the press, and then for every move. */
export interface Drag {
  /** Follows "Undo". */
  label: string;
  reach(touch: Touch): Outcome;
}

/** Null if there is nothing for the tool to do here. */
type Tool = (settings: ToolSettings, press: Touch) => Drag | null;

function freehand(label: string, settings: ToolSettings, paint: Paint, press: Touch): Drag {
  let [map, last] = [settings.map, press.tile];
  return {
    label,
    reach({ tile }) {
      map = paintTiles(map, sweep(last, tile, settings.brushSize), paint);
      last = tile;
      return { map };
    },
  };
}

const brush: Tool = (settings, press) => freehand('the stroke', settings, settings.paint, press);

const eraser: Tool = (settings, press) => {
  const wipe = settings.erasesChosen
    ? { mode: 'remove' as const }
    : { mode: 'replace' as const, stack: [] };
  return freehand('erasing', settings, { ...settings.paint, ...wipe }, press);
};

const line: Tool = ({ map, paint, brushSize }, { tile: from }) => ({
  label: 'the line',
  reach({ tile, constrained }) {
    const to = constrained ? straightened(from, tile) : tile;
    return { map: paintTiles(map, sweep(from, to, brushSize), paint) };
  },
});

const rectangle: Tool = ({ map, paint, brushSize, filled }, press) => {
  const size = sizeOf(map);
  const from = nearestWithin(size, press.tile);
  return {
    label: 'the rectangle',
    reach({ tile, constrained }) {
      const to = nearestWithin(size, constrained ? squared(from, tile) : tile);
      const tiles = tilesOf(regionBetween(from, to), filled ? Infinity : brushSize);
      return { map: paintTiles(map, tiles, paint) };
    },
  };
};

const fill: Tool = ({ map, paint }, { tile }) => {
  const filled = fillFrom(map, tile, paint);
  return { label: 'the fill', reach: () => ({ map: filled }) };
};

const picker: Tool = ({ map }) => ({
  label: 'picking',
  reach: ({ tile }) => (contains(sizeOf(map), tile) ? { stack: stackOn(map, tile) } : {}),
});

/** Drags the spawn or treasure on the tile. It stops short of a tile that another one holds. */
const carry: Tool = ({ map }, press) => {
  const marker = markerAt(map, press.tile);
  if (!marker) return null;
  let moved = map;
  return {
    label: `moving ${markerName(marker)}`,
    reach({ tile }) {
      const to = nearestWithin(sizeOf(map), tile);
      if (!markerAt(moved, to)) moved = moveMarker(map, marker, to);
      return { map: moved, selection: null };
    },
  };
};

function placing(kind: MarkerKind): Tool {
  return (kit, press) => {
    if (markerAt(kit.map, press.tile)) return carry(kit, press);
    const added = contains(sizeOf(kit.map), press.tile) && addMarker(kit.map, kind, press.tile);
    const drag = added && carry({ ...kit, map: added.map }, press);
    return drag ? { ...drag, label: `placing ${markerName(added.marker)}` } : null;
  };
}

const marquee: Tool = ({ map }, press) => {
  const size = sizeOf(map);
  const from = nearestWithin(size, press.tile);
  return {
    label: 'selecting',
    reach({ tile, constrained }) {
      if (!contains(size, tile) && samePoint(tile, press.tile)) return { selection: null };
      const to = nearestWithin(size, constrained ? squared(from, tile) : tile);
      return { selection: { map, region: regionBetween(from, to) } };
    },
  };
};

const select: Tool = (settings, press) => {
  const { selection } = settings;
  if (!selection || !covers(selection.region, press.tile)) {
    return carry(settings, press) ?? marquee(settings, press);
  }
  return {
    label: 'moving the tiles',
    reach({ tile, copying }) {
      const by: Point = [tile[0] - press.tile[0], tile[1] - press.tile[1]];
      const moved = samePoint(by, [0, 0]) ? selection : moveSelection(selection, by, copying);
      return { map: moved.map, selection: moved };
    },
  };
};

const viewpoint: Tool = ({ map }) => ({
  label: 'looking',
  reach: ({ tile }) => ({ viewpoint: nearestWithin(sizeOf(map), tile) }),
});

const picture: Tool = ({ map }, press) => {
  const { background } = map;
  if (!background) return null;
  return {
    label: 'moving the picture',
    reach({ exact }) {
      const slid = (axis: 0 | 1): number =>
        background.offset[axis] +
        Math.round((press.exact[axis] - exact[axis]) * background.tile_size);
      return { map: { ...map, background: { ...background, offset: [slid(0), slid(1)] } } };
    },
  };
};

export const TOOLS = {
  brush,
  line,
  rectangle,
  fill,
  eraser,
  picker,
  select,
  hero: placing('hero_spawns'),
  monster: placing('monster_spawns'),
  treasure: placing('treasure'),
  viewpoint,
  picture,
} satisfies Record<string, Tool>;
export type ToolId = keyof typeof TOOLS;
