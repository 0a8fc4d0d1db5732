import type { Notice } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt } from '.';

type Kept = Extract<Notice, { type: 'changed' }>['what'];

/**
 * Calls `read` when any window changes the data, or after reconnecting. Returns a stop function.
 */
export function followChanges(what: Kept, read: () => Promise<void>): () => void {
  const reread = (): void => void attempt(`read the ${what}`, read);
  const stops = [
    host.onNotice((notice) => notice.type === 'changed' && notice.what === what && reread()),
    host.onConnection((connected) => connected && reread()),
  ];
  return () => stops.forEach((stop) => stop());
}
