import { navigate } from '#renderer/ui';
import type { Question } from './question';

let pending: Partial<Question> | undefined;

/** Opens a game's Balance screen with some of its settings replaced. */
export function openBalance(game: string, settings: Partial<Question>): void {
  pending = settings;
  navigate({ screen: 'balance', game });
}

/** The settings that the screen is being opened with, once. */
export function takeOpeningSettings(): Partial<Question> | undefined {
  const settings = pending;
  pending = undefined;
  return settings;
}
