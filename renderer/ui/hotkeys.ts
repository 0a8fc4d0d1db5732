/** What this device's keyboard calls the key that shortcuts begin with. */
export const CTRL = /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl';

/** Digits count by their place, so that they also work where the row needs Shift. */
export function hotkeyOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return null;
  return /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
}
