import { CONTENT_KINDS, packSchema, type BattleContent, type Build } from '../schema';
import { asPack } from '#shared/content/packs/file-kind';
import { takeHeroes } from './hero-file';
import { isMatchFile, readMatchFile, type MatchFile } from '#shared/content/packs/match-file';
import { conformPack, isSituation } from './pack-file';
import { fileError, type FileDiagnostic } from '#shared/content/diagnostics';
import { readSource } from '#shared/content/reading/source';

export interface Import {
  matches: MatchFile[];
  heroes: Build[];
  /** With any error among them, both lists are empty. */
  problems: FileDiagnostic[];
}

const IMPORTABLE = 'only an exported match or a file of heroes can be imported';

/** Reads an exported match or a file of heroes, and says what any other file is. */
export function readImport(fileName: string, bytes: Uint8Array, content: BattleContent): Import {
  if (isMatchFile(bytes)) {
    const { value, problems } = readMatchFile(fileName, bytes);
    return { matches: value ? [value] : [], heroes: [], problems };
  }
  const refuse = (message: string): Import => {
    return { matches: [], heroes: [], problems: [fileError(fileName, message)] };
  };
  const source = readSource(fileName, bytes);
  if (source.root && isSituation(source.root)) {
    return refuse(`this is a situation, which \`beadwheel run\` plays; ${IMPORTABLE}`);
  }
  if (source.root && !asPack(source.root, { packSchema })) {
    return refuse(`this file holds nothing that Beadwheel knows; ${IMPORTABLE}`);
  }
  const reading = conformPack(source);
  const pack = reading.draft;
  const others: string[] = CONTENT_KINDS.filter((kind) => kind !== 'heroes' && pack?.[kind].length);
  if (pack?.rules) others.push('rules');
  if (others.length === 0) return { matches: [], ...takeHeroes(reading, content) };
  const held = `this file holds ${others.join(', ')}, which \`beadwheel --pack\` loads`;
  if (!pack?.heroes.length) return refuse(`${held}; ${IMPORTABLE}`);
  const { heroes, problems } = takeHeroes(reading, content);
  const leftOut = fileError(fileName, `${held}; only its heroes are imported`);
  return { matches: [], heroes, problems: [{ ...leftOut, severity: 'warning' }, ...problems] };
}
