import { followChanges } from './changes';
import { host } from '#renderer/transport';

/** One game's shipped content merged with the library, updated when any window changes it. */
export class CurrentContent {
  /** Undefined until it has been read. */
  value = $state.raw<unknown>();
  #hash = '';

  constructor(private readonly game: string) {}

  async read(): Promise<void> {
    const { hash, content } = await host.call('content.get', { game: this.game });
    if (hash !== this.#hash) this.value = content;
    this.#hash = hash;
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    return followChanges('content', () => this.read());
  }
}
