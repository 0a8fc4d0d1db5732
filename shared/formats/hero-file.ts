import { checkBuild, compileCodex } from '../games/battle';
import {
  buildSchema,
  CONTENT_KINDS,
  type BattleContent,
  type Build,
  type Pack,
} from '../games/battle/schema';
import type { Finding } from '../kernel';
import { battleFormat } from './battle-format';
import { inspected, type Reading } from './document';
import { encodeText } from './encoding';
import type { NamedBytes } from './named-bytes';
import { conformPack, withIds } from './pack-file';
import type { PackFormat } from './pack-format';
import { formatByName } from './pack-paths';
import type { Problem } from './problems';
import { respellReferences } from './references';
import { readSource } from './source';
import { whichGame } from './which-game';
import { writePackYaml } from './yaml-writer';

export interface HeroFile {
  /** None if there is an error among the problems. */
  heroes: Build[];
  problems: Problem[];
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
  const codex = compileCodex(content);
  const { value, problems } = inspected(reading, ({ heroes }): Finding[] => {
    if (heroes.length === 0) {
      return [{ severity: 'error', path: [], message: 'the file holds no heroes' }];
    }
    respellReferences(heroes, content);
    return heroes.flatMap((hero, index) =>
      checkBuild(codex, hero).map(({ field, reason }): Finding => ({
        severity: 'error',
        path: ['heroes', index, ...field.split('.')],
        message: hero.name ? `${hero.name}: ${reason}` : reason,
      })),
    );
  });
  return { heroes: value?.heroes.map((hero) => buildSchema.parse(hero)) ?? [], problems };
}
