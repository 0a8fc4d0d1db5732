import { respellerOf } from './spelling';
import { battleModule, checkBuild, indexContent } from '..';
import {
  buildSchema,
  CONTENT_KINDS,
  packSchema,
  type BattleContent,
  type Build,
  type Pack,
} from '../schema';
import type { Source } from '#shared/content/reading/source';
import type { Diagnostic, FileDiagnostic } from '#shared/content/diagnostics';
import { inspected, type Reading } from '#shared/content/reading/document';
import { encodeText } from '#shared/content/files/bytes';
import { conformPack, withIds } from './pack-file';
import { writePackYaml } from '#shared/content/packs/yaml-writer';

export interface HeroFile {
  /** None if there is an error among the problems. */
  heroes: Build[];
  problems: FileDiagnostic[];
}

/** YAML with a `heroes` list, which is also a pack of ready-made heroes. */
export function writeHeroFile(builds: readonly Build[]): Uint8Array {
  const heroes = withIds(builds.map((build) => buildSchema.parse(build)));
  return encodeText(
    writePackYaml({ heroes }, { game: battleModule.id, packSchema, omitsGameKey: true }),
  );
}

/** Whether it holds heroes and nothing else, valid or not. */
export function isHeroFile(source: Source): boolean {
  const { draft, patches } = conformPack(source);
  return (
    !!draft &&
    patches.length === 0 &&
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
    const respell = respellerOf(content);
    for (const hero of heroes) respell(hero, buildSchema);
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
