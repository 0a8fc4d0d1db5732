import { fileError, hasErrors } from '#shared/content/diagnostics';
import type { NamedBytes } from '#shared/content/files/named-bytes';
import type { MapReport } from '#shared/content/maps/map-import';
import { readMapSource } from '#shared/content/maps/map-source';
import type { ImportContext, ImportedFile, Importer } from '#shared/content/packs/pack-format';
import { collectErrors, Cursor } from '#shared/content/reading/cursor';
import { failedReading } from '#shared/content/reading/document';
import { nodeOf } from '#shared/content/reading/source-node';
import type { BattleContent } from '../schema';
import { isHeroFile } from './hero-file';
import { readTiledMap } from './maps/tiled-map';
import { readUvttMap } from './maps/uvtt-map';
import { conformPack, isSituation } from './pack-file';
import { conformSituation } from './situation-file';

const ONLY_A_PART =
  'this is a Tiled tileset or template, not a map; bring it with the map that uses it';

/** Reads a Tiled or Universal VTT file as a pack that holds one map. */
function readMapFile(file: NamedBytes, context: ImportContext<BattleContent>): ImportedFile | null {
  const source = readMapSource(file);
  if (!source) return null;
  const { root, format } = source;
  if (format === 'part' && context.isFolder) return {};
  const report: MapReport = { problems: [...source.problems], pictures: [], openLayers: [] };
  const { problems, pictures, openLayers } = report;
  if (root && format === 'part') problems.push(fileError(file.name, ONLY_A_PART));
  const read = format === 'tiled' ? readTiledMap : readUvttMap;
  const map =
    root &&
    !hasErrors(problems) &&
    collectErrors(problems, () =>
      read(new Cursor(source, root), context.content().terrain, context, report),
    );
  const reading =
    map && !hasErrors(problems)
      ? conformPack({ ...source, problems, root: nodeOf({ maps: [map] }, root.offset) })
      : failedReading<object>(file.name, problems);
  return { reading, pictures, openLayers };
}

export const importer: Importer<BattleContent> = {
  readFile: readMapFile,
  extras: {
    recognises: ({ root }) => root !== null && isSituation(root),
    check: (source, content) => conformSituation(source, content).problems,
  },
  // Heroes alone go to the roster. In a larger pack they are its ready-made heroes.
  isForHost: isHeroFile,
};
