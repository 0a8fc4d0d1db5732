import { claimPress } from './presses';

/** Modifier keys, and keys that only move the focus. */
const PASSIVE_KEYS = ['Shift', 'Control', 'Alt', 'Meta', 'Tab'];

/**
 * While events are shown, a click or a key skips to their end and does nothing else. The title bar,
 * dialogs and switches keep working. Returns how to stop.
 */
export function skipOnInput(playback: { readonly busy: boolean; skip(): void }): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  let swallowClick = false;

  const skip = (event: Event): boolean => {
    const exempt =
      event.target instanceof Element &&
      event.target.closest('header, nav, dialog, aside, [role=switch]');
    if (!playback.busy || exempt) return false;
    playback.skip();
    claimPress();
    event.stopImmediatePropagation();
    return true;
  };

  addEventListener('pointerdown', (event) => (swallowClick = skip(event)), options);
  addEventListener(
    'click',
    (event) => {
      if (swallowClick) event.stopImmediatePropagation();
      swallowClick = false;
    },
    options,
  );
  addEventListener(
    'keydown',
    (event) => {
      swallowClick = false;
      const passive =
        PASSIVE_KEYS.includes(event.key) || event.ctrlKey || event.metaKey || event.repeat;
      if (!passive && skip(event)) event.preventDefault();
    },
    options,
  );
  return () => {
    stop.abort();
  };
}
