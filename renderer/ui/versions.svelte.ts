import type { Version } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt } from '.';
import { followChanges } from './changes';

/** A game's named versions, the latest first. Create it during component initialisation. */
export class Versions {
  /** Null until they have been read. */
  all = $state.raw<Version[] | null>(null);

  constructor(game: string) {
    const read = async (): Promise<void> => {
      this.all = await host.call('history.versions.list', { game });
    };
    void attempt('read the versions', read);
    $effect(() => followChanges('versions', read));
  }
}
