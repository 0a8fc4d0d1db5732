import { patched } from '#shared/kernel/patch';
import type { FollowedViews } from '#shared/protocol/followed';
import { attempt } from '.';
import { followChanges } from './changes';
import { host } from '#renderer/transport';

/** A view of one game's library, updated when any window changes it. Unchanged parts keep their identity. */
export class Followed<View extends keyof FollowedViews> {
  /** Undefined until it has been read. */
  value = $state.raw<FollowedViews[View]>();
  #revision: string | null = null;
  #running: Promise<unknown> = Promise.resolve();
  #waiting: Promise<void> | null = null;

  constructor(
    private readonly game: string,
    private readonly view: View,
  ) {}

  /** One request is in flight at a time, and all who ask meanwhile share the next. */
  read(): Promise<void> {
    this.#waiting ??= this.#running.then(async () => {
      this.#waiting = null;
      const request = { game: this.game, view: this.view, since: this.#revision };
      const { revision, patch } = await host.call('content.follow', request);
      [this.value, this.#revision] = [patched(this.value, patch) as FollowedViews[View], revision];
    });
    this.#running = this.#waiting.catch(() => {});
    return this.#waiting;
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    return followChanges(this.view === 'entries' ? 'library' : 'content', () => this.read());
  }
}

/** One game's shipped content merged with the library. */
export class CurrentContent extends Followed<'content'> {
  constructor(game: string) {
    super(game, 'content');
  }
}

/** Reads a game's content and keeps it current. Call it during component initialisation. */
export function followContent(game: string): CurrentContent {
  const current = new CurrentContent(game);
  void attempt('read the content', () => current.read());
  $effect(() => current.follow());
  return current;
}
