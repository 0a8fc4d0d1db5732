import { indexContent, type ContentIndex } from '#shared/games/battle';
import { contentSchema } from '#shared/games/battle/schema';
import type { RosterHero } from '#shared/games/battle/contract';
import { host } from '#renderer/transport';
import { followChanges } from '#renderer/ui/changes';

/** The boss battle's content and heroes, mirrored from the host once a screen needs them. */
class Library {
  lookup = $state.raw<ContentIndex | null>(null);
  heroes = $state.raw<RosterHero[]>([]);
  #contentHash = '';
  #opening: Promise<unknown> | null = null;

  constructor() {
    followChanges('content', () => this.loadContent());
    followChanges('heroes', () => this.loadHeroes());
  }

  /** The current content's index. It is fetched only the first time. */
  async open(): Promise<ContentIndex> {
    try {
      await (this.#opening ??= Promise.all([this.loadContent(), this.loadHeroes()]));
    } catch (error) {
      this.#opening = null;
      throw error;
    }
    return this.lookup!;
  }

  async loadContent(): Promise<void> {
    const { hash, content } = await host.call('content.get', { game: 'battle' });
    if (hash !== this.#contentHash) this.lookup = indexContent(contentSchema.parse(content));
    this.#contentHash = hash;
  }

  async loadHeroes(): Promise<void> {
    this.heroes = await host.call('heroes.list', {});
  }
}

export const library = new Library();
