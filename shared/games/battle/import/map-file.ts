import type { Pack } from '../schema';
import { failedReading, type Reading } from '#shared/content/reading/document';
import { conformPack } from '#shared/content/packs/pack-file';
import { fileProblem, hasErrors } from '#shared/content/reading/problems';
import { nodeOf } from '#shared/content/reading/source-node';
import { readTiledMap } from '#shared/content/tiled/read-map';
import { readUniversalVtt } from '#shared/content/uvtt/read-map';
import { Cursor, noting } from '#shared/content/reading/cursor';
import type { MapContext, MapNotes } from '#shared/content/maps/map-import';
import type { MapSource } from './map-source';

const ONLY_A_PART =
  'this is a Tiled tileset or template, not a map; bring it with the map that uses it';

/** Reads another program's map as a pack that holds only it. */
export function conformMap(
  source: MapSource,
  context: MapContext,
): Omit<MapNotes, 'problems'> & { reading: Reading<Pack> } {
  const { file, root, format } = source;
  const notes: MapNotes = { problems: [...source.problems], pictures: [], openLayers: [] };
  const { problems, pictures, openLayers } = notes;
  if (root && format === 'part') problems.push(fileProblem(file, ONLY_A_PART));
  const read = format === 'tiled' ? readTiledMap : readUniversalVtt;
  const map =
    root &&
    !hasErrors(problems) &&
    noting(problems, () => read(new Cursor(source, root), context, notes));
  const reading =
    map && !hasErrors(problems)
      ? conformPack({ ...source, problems, root: nodeOf({ maps: [map] }, root.offset) })
      : failedReading<Pack>(file, problems);
  return { reading, pictures, openLayers };
}
