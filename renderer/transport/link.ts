import type { Notice, Reply, TransferredFile } from '#shared/protocol';

/** One way to reach the host. */
export interface Link {
  readonly kind: 'desktop' | 'browser';
  send(method: string, params: unknown): Promise<Reply>;
  saveFile(file: TransferredFile): Promise<Reply<boolean>>;
}

/** The callbacks of a link. */
export interface LinkEvents {
  notice(notice: Notice): void;
  connection(connected: boolean): void;
}
