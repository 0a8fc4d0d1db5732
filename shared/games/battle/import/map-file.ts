import type { Pack } from '../schema';
import { failedReading, type Reading } from '#shared/content/reading/document';
import { conformPack } from './pack-file';
import { fileError, hasErrors } from '#shared/content/diagnostics';
import { nodeOf } from '#shared/content/reading/source-node';
import { readTiledMap } from './maps/tiled-map';
import { readUniversalVtt } from '#shared/content/maps/uvtt/read-map';
import { Cursor, collectErrors } from '#shared/content/reading/cursor';
import type { MapContext, MapReport } from '#shared/content/maps/map-import';
import type { MapSource } from '#shared/content/maps/map-source';

const ONLY_A_PART =
  'this is a Tiled tileset or template, not a map; bring it with the map that uses it';

/** Reads another program's map as a pack that holds only it. */
export function conformMap(
  source: MapSource,
  context: MapContext,
): Omit<MapReport, 'problems'> & { reading: Reading<Pack> } {
  const { file, root, format } = source;
  const notes: MapReport = { problems: [...source.problems], pictures: [], openLayers: [] };
  const { problems, pictures, openLayers } = notes;
  if (root && format === 'part') problems.push(fileError(file, ONLY_A_PART));
  const read = format === 'tiled' ? readTiledMap : readUniversalVtt;
  const map =
    root &&
    !hasErrors(problems) &&
    collectErrors(problems, () => read(new Cursor(source, root), context, notes));
  const reading =
    map && !hasErrors(problems)
      ? conformPack({ ...source, problems, root: nodeOf({ maps: [map] }, root.offset) })
      : failedReading<Pack>(file, problems);
  return { reading, pictures, openLayers };
}
