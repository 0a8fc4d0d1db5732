import { join } from 'node:path';
import {
  assembleContent,
  failedReading,
  formatProblem,
  hasErrors,
  readPackContents,
  type PackContents,
  type Picture,
} from '../../shared/formats';
import type { BattleContent, Terrain } from '../../shared/games/battle/schema';
import type { Problem } from '../../shared/protocol';
import { findFileOnDisk, isFolder, loadPack } from './content-files';

export interface ContentSources {
  /** The `data` folder that ships with the app. */
  dataDir: string;
  /** Files, folders or zips. Each may replace what came before it, id by id. */
  packs: readonly string[];
  /** Adds to the shipped content, before any pack is laid over it. */
  extend?: (shipped: BattleContent) => BattleContent;
}

export interface LoadedContent {
  /** With an error in any pack this is the shipped content alone. */
  content: BattleContent;
  /** Those that came with the packs. */
  pictures: Picture[];
  problems: Problem[];
}

export function loadContent({ dataDir, packs, extend }: ContentSources): LoadedContent {
  const shipped = loadShipped(dataDir);
  if (extend) shipped.content = extend(shipped.content);
  if (packs.length === 0) return shipped;
  const given = packs.map((path) => readPackAt(path, shipped.content.terrain));
  const { content, problems } = assembleContent(
    given.map(({ readings }) => readings),
    shipped.content,
  );
  return {
    content: hasErrors(problems) ? shipped.content : content,
    pictures: given.flatMap(({ pictures }) => pictures),
    problems: [...shipped.problems, ...problems],
  };
}

function loadShipped(dataDir: string): LoadedContent {
  const files = readPackAt(join(dataDir, 'battle'), []).readings;
  if (files.some(({ draft }) => draft?.rules)) return { ...assembleContent([files]), pictures: [] };
  const causes = files.flatMap(({ problems }) => problems.map(formatProblem));
  throw new Error([`The battle's rules are missing from ${dataDir}.`, ...causes].join('\n'));
}

/** A designer's folder may also hold situations and exported matches, which are passed over. */
export function readPackAt(path: string, terrain: readonly Terrain[]): PackContents {
  const { files, problems } = loadPack(path);
  const contents = readPackContents(files, {
    terrain,
    isFolder: isFolder(path),
    findFile: findFileOnDisk,
  });
  const unread = problems.map((problem) => failedReading<never>(problem.file, [problem]));
  return { ...contents, readings: [...unread, ...contents.readings] };
}
