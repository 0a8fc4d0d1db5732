import { titleOf } from '#shared/content/files/named-bytes';
import type { MapOptions, MapReport } from '#shared/content/maps/map-import';
import type { Line } from '#shared/content/maps/uvtt/partitions';
import { readUvttGrid, type Portal } from '#shared/content/maps/uvtt/read-grid';
import type { Cursor } from '#shared/content/reading/cursor';
import { counted } from '#shared/kernel';
import { idFromName, LIMITS, type Terrain } from '../../schema';
import { Canvas } from './canvas';
import { SpawnPlacer } from './spawns';
import { TerrainWords, WALL, type Stack } from './terrain-words';

/** A Universal VTT map as the data of a battle's map. */
export function readUvttMap(
  file: Cursor,
  terrain: readonly Terrain[],
  options: MapOptions,
  report: MapReport,
): object {
  const words = new TerrainWords(terrain);
  const grid = readUvttGrid(
    file,
    LIMITS.mapSide,
    (portals) => chooseWindows(portals, words, options, report),
    report,
  );
  const canvas = new Canvas(grid.size);
  const wall = canvas.paintOf(WALL);
  grid.walls.forEach((isWall, tile) => {
    const stack = grid.windows.get(tile)?.stack;
    if (isWall) canvas.add(tile, stack ? canvas.paintOf(stack) : wall);
  });
  const placer = new SpawnPlacer(canvas, terrain, file, report.problems);
  const name = titleOf(file.source.file);
  return {
    id: idFromName(name),
    name,
    ...canvas.toLayout(),
    ...placer.spawns({ heroes: [], monsters: [], stage: grid.stage }),
    background: grid.background,
  };
}

/** It can be seen and shot through, but not walked through. */
const WINDOW: Stack = ['impassable'];

/**
 * Dungeondraft writes a window as a portal that is not closed, and other programs an open door. It
 * is a window unless the user chooses otherwise; normal ground makes it a doorway.
 */
function chooseWindows(
  portals: readonly Portal[],
  words: TerrainWords,
  { assignments }: MapOptions,
  report: MapReport,
): { doors: Line[]; windows: { line: Line; stack: Stack }[] } {
  const open = new Set(portals.filter(({ place }) => place.find('closed')?.flag() === false));
  const doors = portals.filter((portal) => !open.has(portal)).map(({ line }) => line);
  const [first] = open;
  if (!first) return { doors, windows: [] };
  const key = `${first.place.source.file}#windows`;
  const choices = [...open].map(({ line }, index) => {
    const chosen = words.read(assignments?.[`${key}/${index}`] ?? assignments?.[key] ?? '');
    const name = `Opening at [${line[0]?.map(Math.floor).join(', ')}]`;
    const tile = { key: `${key}/${index}`, name, count: 1 };
    return { line, tile, stack: chosen ?? WINDOW, isChosen: chosen !== null };
  });
  const tiles = choices.map(({ tile }) => tile);
  report.openLayers.push({ key, name: 'Windows', terrain: null, tiles, isWindows: true });
  const assumed = choices.filter(({ isChosen }) => !isChosen).length;
  if (assumed > 0) {
    const what = counted(
      assumed,
      'opening is not `closed`, and',
      'openings are not `closed`, and each',
    );
    const where = assignments ? 'under Terrain' : 'when importing in the app';
    report.problems.push(
      first.place.warning(
        `${what} is taken for a window that nobody can walk through; for an open door, choose that ${where}`,
      ),
    );
  }
  return {
    doors: [...doors, ...choices.filter(({ stack }) => stack.length === 0).map(({ line }) => line)],
    windows: choices.filter(({ stack }) => stack.length > 0),
  };
}
