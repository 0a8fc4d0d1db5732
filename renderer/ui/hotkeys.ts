/** Digits count by their place, so that they also work where the row needs Shift. */
export function hotkeyOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return null;
  return /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
}
