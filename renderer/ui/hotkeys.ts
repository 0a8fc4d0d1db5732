/** The name of the shortcut modifier on this device. */
export const CTRL = /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl';

/** Digits are read by physical key, so that they also work on layouts where they need Shift. */
export function hotkeyOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return null;
  return /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
}
