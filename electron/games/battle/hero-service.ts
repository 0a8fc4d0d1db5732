import { writeHeroFile } from '#shared/games/battle/import/hero-file';
import { checkBuild, indexContent } from '#shared/games/battle';
import type { RosterHero } from '#shared/protocol';
import type { Service, ServiceContext } from '#electron/host/service';
import { toTransfer } from '#electron/host/transfer';
import { UserError } from '#electron/host/user-error';

export function heroService({ storage, library, notify }: ServiceContext): Service<'heroes'> {
  function heroById(id: string): RosterHero {
    const hero = storage.heroes.find(id);
    if (!hero) throw new UserError('That hero is no longer in the roster.');
    return hero;
  }

  return {
    'heroes.list': () => storage.heroes.list(),

    // A hero who was deleted while being edited comes back, so the edit is not lost.
    'heroes.save'({ id, build }) {
      const reasons = checkBuild(indexContent(library.battle), build).map((fault) => fault.reason);
      if (reasons.length > 0)
        throw new UserError(`This hero cannot be saved. ${reasons.join(' ')}`);
      const hero = storage.heroes.save(build, id);
      notify({ type: 'changed', what: 'heroes' });
      return hero;
    },

    'heroes.delete'({ id }) {
      storage.heroes.delete(id);
      notify({ type: 'changed', what: 'heroes' });
      return null;
    },

    'heroes.export'({ ids }) {
      const builds = ids.map((id) => heroById(id).build);
      const title = builds.length === 1 && builds[0] ? builds[0].name : 'heroes';
      return toTransfer(title, 'yaml', writeHeroFile(builds));
    },
  };
}
