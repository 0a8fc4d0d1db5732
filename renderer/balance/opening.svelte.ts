import { currentRoute, navigate, type Route } from '#renderer/ui';
import type { Question } from './question';

let pending: Partial<Question> | undefined;
let editor: Route | undefined;

$effect.root(() => {
  $effect(() => {
    if (!['balance', 'run'].includes(currentRoute().screen)) editor = undefined;
  });
});

/** Opens a game's Balance screen with some of its settings replaced. */
export function openBalance(game: string, settings: Partial<Question>): void {
  pending = settings;
  if (currentRoute().screen === 'edit') editor = currentRoute();
  navigate({ screen: 'balance', game });
}

/** The settings that the screen is being opened with, once. */
export function takeOpeningSettings(): Partial<Question> | undefined {
  const settings = pending;
  pending = undefined;
  return settings;
}

/** The way back, if the screen was opened from an editor. */
export function wayBack(): { label: string; to: Route } | undefined {
  return editor && { label: 'Back to the editor', to: editor };
}
