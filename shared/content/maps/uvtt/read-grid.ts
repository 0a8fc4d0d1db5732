import { quote } from '#shared/content/diagnostics';
import { fromBase64 } from '#shared/content/files/base64';
import { pictureSize, readPicture } from '#shared/content/files/pictures';
import { collectErrors, type Cursor } from '#shared/content/reading/cursor';
import { clamp } from '#shared/kernel';
import type { Point, Size } from '#shared/tabletop/grid';
import { checkMapSize, type GridBackground, type MapReport } from '../map-import';
import type { Line } from './partitions';
import { snapWalls, type Snapped } from './snapping';

const NEWEST_FORMAT = 1;
const MOST_POINTS = 200_000;
const MOST_NAMED = 5;

/** A door or a window. */
export interface Portal {
  place: Cursor;
  line: Line;
}

/** A Universal VTT map as a grid of wall tiles. What they are made of is left to a game. */
export interface UvttGrid<Window> extends Pick<Snapped, 'walls' | 'stage'> {
  size: Size;
  /** The window that a wall tile holds, by the tile's index. */
  windows: Map<number, Window>;
  background: GridBackground | undefined;
}

export function readUvttGrid<Window extends { line: Line }>(
  file: Cursor,
  maxSide: number,
  sortPortals: (portals: Portal[]) => { doors: Line[]; windows: Window[] },
  report: MapReport,
): UvttGrid<Window> {
  const { problems } = report;
  const format = file.find('format');
  if (format && !(Number.parseFloat(format.text()) <= NEWEST_FORMAT)) {
    problems.push(
      format.warning(`format ${quote(format.text())} is unknown, so it is read as 1.0`),
    );
  }
  const resolution = file.get('resolution');
  const extent = resolution.get('map_size');
  const span: Point = [extent.get('x').number(1), extent.get('y').number(1)];
  // A picture that ends in a sliver of a tile does not get a row for it.
  const size = { width: Math.ceil(span[0] - 0.05), height: Math.ceil(span[1] - 0.05) };
  checkMapSize(size, maxSide, extent);
  const corner = resolution.find('map_origin');
  const origin = corner ? pointOf(corner, [0, 0]) : ([0, 0] as const);

  let count = 0;
  const lineOf = (points: Cursor): Line => {
    const items = points.items();
    count += items.length;
    if (count > MOST_POINTS) points.fail(`the walls have more than ${MOST_POINTS} points in all`);
    return collectErrors(problems, () => items.map((point) => pointOf(point, origin))) ?? [];
  };
  const walls = [...file.list('line_of_sight'), ...file.list('objects_line_of_sight')].map(lineOf);
  const portals = file.list('portals').flatMap((portal) => {
    const bounds = portal.find('bounds');
    if (bounds?.items().length === 2) return [{ place: portal, line: lineOf(bounds) }];
    problems.push(portal.warning('this door has no two `bounds`, so it is left out'));
    return [];
  });
  const { doors, windows } = sortPortals(portals);

  const place = file.find('line_of_sight') ?? file.find('objects_line_of_sight') ?? file;
  const onGrid = (line: Line): Line =>
    stretched(stretched(line, 0, span[0], size.width), 1, span[1], size.height);
  const panes = windows.map(({ line }) => onGrid(line));
  const snapped = snapWalls(size, walls.map(onGrid), doors.map(onGrid), panes);
  const warnings = [describeOutside(walls, doors, span), describeChoked(snapped.choked)];
  if (walls.length === 0) warnings.push('the file has no walls, so all of the map is open ground');
  for (const warning of warnings) if (warning) problems.push(place.warning(warning));

  return {
    size,
    walls: snapped.walls,
    stage: snapped.stage,
    windows: new Map(
      windows.flatMap((window, at) => snapped.windows[at]!.map((tile) => [tile, window])),
    ),
    background: readBackground(file, { width: span[0], height: span[1] }, report),
  };
}

/** Where the picture ends in part of a tile, that part counts as whole, so walls reach the edge. */
function stretched(line: Line, axis: 0 | 1, span: number, tiles: number): Line {
  if (span >= tiles) return line;
  const last = tiles - 1;
  const at = (along: number, across: number): Point => (axis ? [across, along] : [along, across]);
  return line.flatMap((point, index) => {
    const [along, across] = [point[axis], point[1 - axis]!];
    const inPart = clamp((along - last) / (span - last), 0, 1);
    const moved = at(along + inPart * (tiles - span), across);
    const before = line[index - 1];
    if (!before || (before[axis] - last) * (along - last) >= 0) return [moved];
    // A corner where the line enters that tile keeps the rest of it in place.
    const share = (last - along) / (before[axis] - along);
    return [at(last, across + share * (before[1 - axis]! - across)), moved];
  });
}

function pointOf(point: Cursor, origin: Point): Point {
  return [point.get('x').number() - origin[0], point.get('y').number() - origin[1]];
}

/** The picture's own width is trusted over `pixels_per_grid`, as pictures are often scaled down. */
function readBackground(file: Cursor, span: Size, report: MapReport): GridBackground | undefined {
  const image = file.find('image');
  if (!image) return undefined;
  const bytes = fromBase64(image.text());
  const picture = bytes && readPicture(bytes);
  const pixels = picture && pictureSize(picture);
  if (!picture || !pixels) {
    report.problems.push(
      image.warning('the picture is not PNG, JPEG or WebP, so the map has no background'),
    );
    return undefined;
  }
  report.pictures.push(picture);
  const stated = file.get('resolution').find('pixels_per_grid')?.number() ?? 0;
  const measured = pixels.width / span.width;
  const side = Math.abs(stated - measured) < measured / 100 ? stated : measured;
  return { picture: picture.hash, tile_size: Math.max(1, side), offset: [0, 0] };
}

function describeOutside(
  walls: readonly Line[],
  doors: readonly Line[],
  span: Point,
): string | null {
  let [total, outside] = [0, 0];
  for (const line of walls) {
    line.slice(1).forEach((end, index) => {
      const start = line[index]!;
      const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
      total += length;
      outside += length * (1 - shareInside(start, end, span));
    });
  }
  const lostDoors = doors.filter(
    ([start, end]) => start && end && shareInside(start, end, span) === 0,
  ).length;
  const tiles = (length: number): number => Number(length.toFixed(1));
  const parts = [
    ...(tiles(outside) > 0
      ? [
          `${tiles(outside)} of ${tiles(total)} tiles of wall (${Math.ceil((outside / total) * 100 - 1e-9)}%)`,
        ]
      : []),
    ...(lostDoors > 0 ? [`${lostDoors} of ${doors.length} doors`] : []),
  ];
  return parts.length > 0
    ? `${parts.join(' and ')} lie outside the picture, and are left out`
    : null;
}

function shareInside(start: Point, end: Point, span: Point): number {
  let [from, to] = [0, 1];
  for (const axis of [0, 1] as const) {
    const run = end[axis] - start[axis];
    if (run === 0 && (start[axis] < -0.01 || start[axis] > span[axis] + 0.01)) return 0;
    if (run === 0) continue;
    const [a, b] = [(-0.01 - start[axis]) / run, (span[axis] + 0.01 - start[axis]) / run];
    [from, to] = [Math.max(from, Math.min(a, b)), Math.min(to, Math.max(a, b))];
  }
  return Math.max(0, to - from);
}

function describeChoked(tiles: readonly Point[]): string | null {
  if (tiles.length === 0) return null;
  const named = tiles.slice(0, MOST_NAMED).map(([x, y]) => `[${x}, ${y}]`);
  const more = tiles.length > MOST_NAMED ? ` and ${tiles.length - MOST_NAMED} more places` : '';
  return `walls of whole tiles leave no room for the way at ${named.join(', ')}${more}; open it in the map editor`;
}
