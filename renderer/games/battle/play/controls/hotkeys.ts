import type { ActionOption } from '#shared/games/battle';

/** The number row, then the letters beneath it. H, I, L and Z have other jobs. */
export const ACTION_KEYS = '1234567890QWERTYUOPASDFG'.split('');

/** The actions of the bar. Those that handle an item are in the inventory. */
export function barOptions(options: readonly ActionOption[]): ActionOption[] {
  return options.filter(({ action }) => !action.inventory);
}
