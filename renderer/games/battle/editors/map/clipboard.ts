import { layoutSchema, type Layout } from '#shared/games/battle';
import { Remembered } from '#renderer/ui';

/** Opened anew each time, so that tiles copied in one window can be pasted in another. */
function clipboard(): Remembered<Layout | null> {
  return new Remembered('map.clipboard', layoutSchema.nullable(), null);
}

export function readClipboard(): Layout | null {
  return clipboard().value;
}

export function writeClipboard(clip: Layout): void {
  clipboard().value = clip;
}
