import type { Notice } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt } from '.';

type Kept = Extract<Notice, { type: 'changed' }>['what'];

/** Reads something again when any window changes it, or the host is back. Returns the way to stop. */
export function followChanges(what: Kept, read: () => Promise<void>): () => void {
  const reread = (): void => void attempt(`read the ${what}`, read);
  const stops = [
    host.onNotice((notice) => notice.type === 'changed' && notice.what === what && reread()),
    host.onConnection((connected) => connected && reread()),
  ];
  return () => stops.forEach((stop) => stop());
}
