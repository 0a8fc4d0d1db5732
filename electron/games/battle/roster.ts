import { keyOf, keyText, needsOf } from '#shared/content/editing';
import { checkBuild, indexContent, type BattleContent, type Build } from '#shared/games/battle';
import type { RosterHero } from '#shared/games/battle/contract';
import { battleModel } from '#shared/games/battle/editing/model';
import { writeHeroFile } from '#shared/games/battle/import/hero-file';
import { readImport } from '#shared/games/battle/import/import-file';
import { canonicalJson } from '#shared/kernel';
import { savedItems } from '#electron/host/library-listing';
import type { HostExtension, Service, ServiceContext } from '#electron/host/service';
import { toTransfer } from '#electron/host/transfer';
import { UserError } from '#electron/host/user-error';
import { HeroStore } from './hero-store';

/** The user's own heroes: their methods, their import, and the library items that they use. */
export function rosterExtension(context: ServiceContext): Omit<HostExtension, 'requests'> {
  const { storage, library, notify } = context;
  const store = new HeroStore(storage.database);
  const content = () => library.today('battle').content as BattleContent;
  const announce = (): void => notify({ type: 'changed', what: 'heroes' });

  function heroById(id: string): RosterHero {
    const hero = store.find(id);
    if (!hero) throw new UserError('That hero is no longer in the roster.');
    return hero;
  }

  /** Skips heroes that the roster already has, but keeps duplicates within the file. */
  function addHeroes(builds: Build[]): RosterHero[] {
    const present = Map.groupBy(store.list(), ({ build }) => canonicalJson(build));
    return builds.map((build) => present.get(canonicalJson(build))?.shift() ?? store.save(build));
  }

  const handlers: Service<'heroes'> = {
    'heroes.list': () => store.list(),

    // A hero who was deleted while being edited comes back, so the edit is not lost.
    'heroes.save'({ id, build }) {
      const reasons = checkBuild(indexContent(content()), build).map(({ reason }) => reason);
      if (reasons.length > 0)
        throw new UserError(`This hero cannot be saved. ${reasons.join(' ')}`);
      const hero = store.save(build, id);
      announce();
      return hero;
    },

    'heroes.delete'({ id }) {
      store.delete(id);
      announce();
      return null;
    },

    'heroes.export'({ ids }) {
      const builds = ids.map((id) => heroById(id).build);
      const title = builds.length === 1 && builds[0] ? builds[0].name : 'heroes';
      return toTransfer(title, 'yaml', writeHeroFile(builds));
    },
  };

  return {
    handlers,

    importFile(name, bytes) {
      const { heroes: builds, problems } = readImport(name, bytes, content());
      const isValid = problems.every(({ severity }) => severity !== 'error');
      const heroes = isValid ? storage.transaction(() => addHeroes(builds)) : [];
      if (heroes.length > 0) announce();
      return { matches: [], heroes, problems };
    },

    usesOf(item) {
      if (item.game !== 'battle') return [];
      const saved = savedItems(library, item.game);
      const users = store.list().filter(({ id, build }) => {
        const hero = { kind: 'heroes', value: { ...build, id } };
        const needs = needsOf(battleModel, [...saved, hero], [keyOf(hero)]);
        return needs.some((need) => keyText(keyOf(need)) === keyText(item));
      });
      return users.map(({ build }) => ({ noun: 'roster hero', name: build.name }));
    },
  };
}
