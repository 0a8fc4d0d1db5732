import { join } from 'node:path';
import {
  assembleContent,
  conformPack,
  failedReading,
  formatProblem,
  hasErrors,
  isMatchFile,
  isSituation,
  readSource,
  type PackFiles,
} from '../../shared/formats';
import type { BattleContent } from '../../shared/games/battle/schema';
import type { Problem } from '../../shared/protocol';
import { loadFiles } from './content-files';

export interface ContentSources {
  /** The `data` folder that ships with the app. */
  dataDir: string;
  /** Files or folders. Each may replace what came before it, id by id. */
  packs: readonly string[];
}

export interface LoadedContent {
  /** With an error in any pack this is the shipped content alone. */
  content: BattleContent;
  problems: Problem[];
}

export function loadContent({ dataDir, packs }: ContentSources): LoadedContent {
  const shipped = loadShipped(dataDir);
  if (packs.length === 0) return shipped;
  const { content, problems } = assembleContent(packs.map(readPackFiles), shipped.content);
  return {
    content: hasErrors(problems) ? shipped.content : content,
    problems: [...shipped.problems, ...problems],
  };
}

function loadShipped(dataDir: string): LoadedContent {
  const files = readPackFiles(join(dataDir, 'battle'));
  if (files.some(({ draft }) => draft?.rules)) return assembleContent([files]);
  const causes = files.flatMap(({ problems }) => problems.map(formatProblem));
  throw new Error([`The battle's rules are missing from ${dataDir}.`, ...causes].join('\n'));
}

/** A designer's folder may also hold situations and exported matches, which are passed over. */
export function readPackFiles(path: string): PackFiles {
  return loadFiles(path).flatMap((loaded) => {
    if ('problem' in loaded) return [failedReading(loaded.file, [loaded.problem])];
    const inFolder = loaded.file !== path;
    if (inFolder && isMatchFile(loaded.bytes)) return [];
    const source = readSource(loaded.file, loaded.bytes);
    return inFolder && source.root && isSituation(source.root) ? [] : [conformPack(source)];
  });
}
