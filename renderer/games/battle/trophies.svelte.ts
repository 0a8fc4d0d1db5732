import type { Trophy } from '#shared/games/battle/contract';
import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';
import { followChanges } from '#renderer/ui/changes';

/** The best level beaten for each boss. Create it during component initialisation. */
export class TrophyList {
  all = $state.raw<Trophy[]>([]);

  constructor() {
    $effect(() => {
      const read = async (): Promise<void> => {
        this.all = await host.call('trophies.list', {});
      };
      void attempt('read the bosses beaten', read);
      return followChanges('matches', read);
    });
  }
}
