import { counted } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import type { MapContext, MapReport } from '#shared/content/maps/map-import';
import { TerrainWords, type Stack } from './terrain-words';
import type { Line } from '#shared/content/maps/uvtt/partitions';

interface Portal {
  place: Cursor;
  line: Line;
}

/** It can be seen and shot through, but not walked through. */
const WINDOW: Stack = ['impassable'];

/**
 * Dungeondraft writes a window as a portal that is not closed, and other programs an open door. It
 * is a window unless the user chooses otherwise; normal ground makes it a doorway.
 */
export function chooseWindows(
  portals: readonly Portal[],
  { terrain, assignments }: MapContext,
  notes: MapReport,
): { doors: Line[]; windows: { line: Line; stack: Stack }[] } {
  const open = new Set(portals.filter(({ place }) => place.find('closed')?.flag() === false));
  const doors = portals.filter((portal) => !open.has(portal)).map(({ line }) => line);
  const [first] = open;
  if (!first) return { doors, windows: [] };
  const key = `${first.place.source.file}#windows`;
  const words = new TerrainWords(terrain);
  const choices = [...open].map(({ line }, index) => {
    const chosen = words.read(assignments?.[`${key}/${index}`] ?? assignments?.[key] ?? '');
    const name = `Opening at [${line[0]?.map(Math.floor).join(', ')}]`;
    const tile = { key: `${key}/${index}`, name, count: 1 };
    return { line, tile, stack: chosen ?? WINDOW, isChosen: chosen !== null };
  });
  const tiles = choices.map(({ tile }) => tile);
  notes.openLayers.push({ key, name: 'Windows', terrain: null, tiles, isWindows: true });
  const assumed = choices.filter(({ isChosen }) => !isChosen).length;
  if (assumed > 0) {
    const what = counted(
      assumed,
      'opening is not `closed`, and',
      'openings are not `closed`, and each',
    );
    const where = assignments ? 'under Terrain' : 'when importing in the app';
    notes.problems.push(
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
