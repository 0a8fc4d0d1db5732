import { checkBuild, indexContent } from '..';
import { buildSchema, CONTENT_KINDS, type BattleContent, type Build, type Pack } from '../schema';
import type { Diagnostic } from '#shared/content/diagnostics';
import { battleFormat } from './format';
import { inspected, type Reading } from '#shared/content/reading/document';
import { encodeText } from '#shared/content/files/encoding';
import type { NamedBytes } from '#shared/content/files/named-bytes';
import { conformPack, withIds } from './pack-file';
import type { PackFormat } from '#shared/content/packs/pack-format';
import { formatByName } from '#shared/content/files/pack-paths';
import type { FileDiagnostic } from '#shared/content/diagnostics';
import { respellReferences } from './references';
import { readSource } from '#shared/content/reading/source';
import { whichGame } from '#shared/content/packs/which-game';
import { writePackYaml } from '#shared/content/packs/yaml-writer';

export interface HeroFile {
  /** None if there is an error among the problems. */
  heroes: Build[];
  problems: FileDiagnostic[];
}

/** YAML with a `heroes` list, which is also a pack of ready-made heroes. */
export function writeHeroFile(builds: readonly Build[]): Uint8Array {
  const heroes = withIds(builds.map((build) => buildSchema.parse(build)));
  return encodeText(writePackYaml({ heroes }));
}

/** Whether it holds heroes and nothing else, sound or not. */
export function isHeroFile(
  { name, bytes }: NamedBytes,
  formats: readonly PackFormat[] = [battleFormat],
): boolean {
  if (formatByName(name)) return false;
  const { format, source } = whichGame(readSource(name, bytes), formats);
  if (format?.game !== battleFormat.game) return false;
  const { draft } = conformPack(source);
  return (
    !!draft &&
    !draft.rules &&
    CONTENT_KINDS.every((kind) => draft[kind].length > 0 === (kind === 'heroes'))
  );
}

/** The heroes of a pack, each checked against the rules and gear of `content`. */
export function takeHeroes(reading: Reading<Pack>, content: BattleContent): HeroFile {
  const lookup = indexContent(content);
  const { value, problems } = inspected(reading, ({ heroes }): Diagnostic[] => {
    if (heroes.length === 0) {
      return [{ severity: 'error', path: [], message: 'the file holds no heroes' }];
    }
    respellReferences(heroes, content);
    return heroes.flatMap((hero, index) =>
      checkBuild(lookup, hero).map(({ field, reason }): Diagnostic => ({
        severity: 'error',
        path: ['heroes', index, ...field.split('.')],
        message: hero.name ? `${hero.name}: ${reason}` : reason,
      })),
    );
  });
  return { heroes: value?.heroes.map((hero) => buildSchema.parse(hero)) ?? [], problems };
}
