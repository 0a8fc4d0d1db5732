import { BrowserWindow, ipcMain } from 'electron';
import type { Reply } from '#shared/protocol';
import { explainFailure } from '#electron/storage/failure';
import { APP_URL } from './isolation';

export const REFUSED: Reply<never> = { ok: false, message: 'That request is not valid.' };

/** Answers the app's own pages on a channel. What they send is not yet checked. */
export function answer(
  channel: string,
  reply: (window: BrowserWindow, ...sent: unknown[]) => unknown,
): void {
  ipcMain.handle(channel, (event, ...sent: unknown[]) => {
    const window = BrowserWindow.fromWebContents(event.sender);
    return window && event.senderFrame?.url.startsWith(APP_URL) ? reply(window, ...sent) : REFUSED;
  });
}

/** The reply to a request that failed while it worked on the files at `place`. */
export function failureAt(place: string, error: unknown): Reply<never> & { ok: false } {
  return { ok: false, message: explainFailure(error, place) ?? `That failed. ${String(error)}` };
}
