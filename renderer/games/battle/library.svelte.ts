import type { BattleContent, ContentIndex } from '#shared/games/battle';
import type { RosterHero } from '#shared/games/battle/contract';
import { host } from '#renderer/transport';
import { followChanges } from '#renderer/ui/changes';
import { CurrentContent } from '#renderer/ui/current-content.svelte';
import { lookupOf } from './content/lookup';

/** The boss battle's content and heroes, mirrored from the host once a screen needs them. */
class Library {
  heroes = $state.raw<RosterHero[]>([]);
  readonly #content = new CurrentContent('battle');
  #opening: Promise<unknown> | null = null;

  get lookup(): ContentIndex | null {
    return this.#content.value ? lookupOf(this.#content.value as BattleContent) : null;
  }

  /** The current content's index. It is fetched only the first time. */
  async open(): Promise<ContentIndex> {
    await (this.#opening ??= this.#mirror());
    return this.lookup!;
  }

  async loadHeroes(): Promise<void> {
    this.heroes = await host.call('heroes.list', {});
  }

  async #mirror(): Promise<void> {
    const stops = [this.#content.follow(), followChanges('heroes', () => this.loadHeroes())];
    try {
      await Promise.all([this.#content.read(), this.loadHeroes()]);
    } catch (error) {
      for (const stop of stops) stop();
      this.#opening = null;
      throw error;
    }
  }
}

export const library = new Library();
