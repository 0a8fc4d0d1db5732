import { CONTENT_KINDS, packSchema, type BattleContent } from '../schema';
import { asPack } from '#shared/content/packs/file-kind';
import { takeHeroes, type HeroFile } from './hero-file';
import { conformPack, isSituation } from './pack-file';
import { fileError } from '#shared/content/diagnostics';
import { readSource } from '#shared/content/reading/source';

const IMPORTABLE = 'only an exported match or a file of heroes can be imported';

/** Reads a file of heroes, and says what any other file is. The host reads exported matches. */
export function readImport(fileName: string, bytes: Uint8Array, content: BattleContent): HeroFile {
  const refuse = (message: string): HeroFile => ({
    heroes: [],
    problems: [fileError(fileName, message)],
  });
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
  if (reading.patches.some(({ path }) => path.length > 1)) others.push('items with `extends`');
  if (reading.patches.some(({ path }) => path.length === 1)) others.push('rules');
  if (others.length === 0) return takeHeroes(reading, content);
  const held = `this file holds ${others.join(', ')}, which \`beadwheel --pack\` loads`;
  if (!pack?.heroes.length) return refuse(`${held}; ${IMPORTABLE}`);
  const { heroes, problems } = takeHeroes(reading, content);
  const leftOut = fileError(fileName, `${held}; only its heroes are imported`);
  return { heroes, problems: [{ ...leftOut, severity: 'warning' }, ...problems] };
}
