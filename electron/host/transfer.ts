import { safeFileName } from '#shared/content';
import type { TransferredFile } from '#shared/protocol';

export function toTransfer(title: string, extension: string, bytes: Uint8Array): TransferredFile {
  return { name: safeFileName(title, extension), base64: Buffer.from(bytes).toString('base64') };
}

export function bytesOf(file: TransferredFile): Uint8Array {
  return Buffer.from(file.base64, 'base64');
}
