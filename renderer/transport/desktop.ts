import { DESKTOP_NAME, type Desktop } from '#shared/protocol/desktop';

/** Undefined in a browser. */
export const desktop = (window as { [DESKTOP_NAME]?: Desktop })[DESKTOP_NAME];
