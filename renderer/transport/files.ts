import { MAX_FILE_BYTES, type TransferredFile } from '#shared/protocol';

/** Encodes a picked or dropped file for a call to the host. */
export function readFile(file: File): Promise<TransferredFile> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) {
      const limit = `${MAX_FILE_BYTES / 2 ** 20} MB`;
      return reject(
        new Error(`“${file.name}” is larger than ${limit}, the most that can be read.`),
      );
    }
    const reader = new FileReader();
    reader.onerror = () =>
      reject(new Error(`“${file.name}” could not be read. Choose a file, not a folder.`));
    reader.onload = () => {
      const base64 = /;base64,([^,]*)$/.exec(String(reader.result))?.[1] ?? '';
      resolve({ name: file.name, base64 });
    };
    reader.readAsDataURL(file);
  });
}

const DOWNLOAD_GRACE_MS = 60_000;

export function download(file: TransferredFile): void {
  const bytes = Uint8Array.from(atob(file.base64), (character) => character.charCodeAt(0));
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_GRACE_MS);
}
