import { compileCodex, type Codex } from '../../shared/games/battle';
import { contentSchema } from '../../shared/games/battle/schema';
import type { MatchSummary, RosterHero } from '../../shared/protocol';
import { host } from '../transport';
import { attempt, settings } from '../ui';

/** What the host keeps, mirrored for the screens. */
class Library {
  codex = $state.raw<Codex | null>(null);
  heroes = $state.raw<RosterHero[]>([]);
  #contentHash = '';
  #matches = $state.raw<MatchSummary[]>([]);

  /** The most recently played first. */
  get fights(): MatchSummary[] {
    return this.#matches.filter((match) => match.game === 'battle');
  }

  get campaigns(): MatchSummary[] {
    return this.#matches.filter((match) => match.game === 'campaign');
  }

  async load(): Promise<void> {
    await Promise.all([this.loadContent(), settings.load(), this.loadHeroes(), this.loadMatches()]);
  }

  async loadContent(): Promise<void> {
    const { hash, content } = await host.call('content.get', { game: 'battle' });
    if (hash !== this.#contentHash) this.codex = compileCodex(contentSchema.parse(content));
    this.#contentHash = hash;
  }

  async loadHeroes(): Promise<void> {
    this.heroes = await host.call('heroes.list', {});
  }

  async loadMatches(): Promise<void> {
    this.#matches = await host.call('matches.list', {});
  }

  /** Follows changes made in any window, until the returned function is called. */
  follow(): () => void {
    const reload: Record<string, () => Promise<void>> = {
      content: () => this.loadContent(),
      heroes: () => this.loadHeroes(),
      matches: () => this.loadMatches(),
      settings: () => settings.load(),
    };
    const stopNotices = host.onNotice((notice) => {
      if (notice.type !== 'changed') return;
      const load = reload[notice.what];
      if (load) void attempt(`read the ${notice.what}`, load);
    });
    const stopConnection = host.onConnection((connected) => {
      if (connected) void attempt('catch up after reconnecting', () => this.load());
    });
    return () => {
      stopNotices();
      stopConnection();
    };
  }
}

export const library = new Library();
