import type { Version } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';

/** The content of a named version. Create it during component initialisation. */
export class VersionContent {
  /** Undefined without a version, and while it is read. */
  value = $state.raw<object>();

  constructor(game: string, readVersion: () => Version | undefined) {
    const revision = $derived(readVersion()?.revision);
    $effect(() => {
      const wanted = revision;
      this.value = undefined;
      if (wanted === undefined) return;
      void attempt('read the version', async () => {
        const content = await host.call('history.content.get', { game, revision: wanted });
        if (wanted === revision) this.value = content as object;
      });
    });
  }
}
