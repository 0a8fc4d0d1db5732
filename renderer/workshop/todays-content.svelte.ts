import { followChanges } from '#renderer/ui/changes';
import { host } from '#renderer/transport';

/** One game's content with the library laid over it, kept up with every window's changes. */
export class TodaysContent {
  /** Undefined until it has been read. */
  value = $state.raw<unknown>();
  #hash = '';

  constructor(private readonly game: string) {}

  async read(): Promise<void> {
    const { hash, content } = await host.call('content.get', { game: this.game });
    if (hash !== this.#hash) this.value = content;
    this.#hash = hash;
  }

  /** Returns the way to stop. */
  follow(): () => void {
    return followChanges('content', () => this.read());
  }
}
