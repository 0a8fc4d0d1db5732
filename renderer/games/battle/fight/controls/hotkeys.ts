import type { ActionOption } from '../../../../../shared/games/battle';

/** The number row, then the letters beneath it. H, I, L and Z have other jobs. */
export const ACTION_KEYS = '1234567890QWERTYUOPASDFG'.split('');

/** The actions of the bar. Those that handle an item are in the inventory. */
export function barOptions(options: readonly ActionOption[]): ActionOption[] {
  return options.filter(({ action }) => !action.inventory);
}

/** Digits count by their place, so that they also work where the row needs Shift. */
export function hotkeyOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return null;
  return /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
}
