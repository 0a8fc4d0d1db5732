import type { MatchSummary, Params } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';
import { followChanges } from '#renderer/ui/changes';

/** Saved matches, the most recently played first. Create it during component initialisation. */
export class MatchList {
  /** Null until the host has answered. */
  matches = $state.raw<MatchSummary[] | null>(null);

  constructor(ask: () => Params<'matches.list'>) {
    $effect(() => {
      const params = ask();
      let isCurrent = true;
      const read = async (): Promise<void> => {
        const matches = await host.call('matches.list', params);
        if (isCurrent) this.matches = matches;
      };
      void attempt('read the saved games', read).then(() => isCurrent && (this.matches ??= []));
      const stop = followChanges('matches', read);
      return () => {
        isCurrent = false;
        stop();
      };
    });
  }
}
