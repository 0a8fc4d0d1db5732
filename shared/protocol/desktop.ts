import type { Reply } from './contract';
import type { Remedy, OpenFailure } from './recovery';

/** A file that the user opened with Beadwheel, as by a double click. */
export interface OpenedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What a window can ask for and a browser cannot. Paths stay in the main process. */
export interface Desktop {
  /** Asks where to put a backup of any size. The value is false if the user cancels. */
  backUp(): Promise<Reply<boolean>>;
  /** Asks for a backup of any size, and restores it. */
  restoreFile(): Promise<Reply<boolean>>;
  /** Asks for a folder, and makes it the project folder. */
  linkFolder(): Promise<Reply<boolean>>;
  /** The listener also gets the files that were opened before it was there. */
  onFiles(listener: (files: OpenedFile[]) => void): void;
  /** For the recovery window. */
  failure(): Promise<OpenFailure>;
  remedy(remedy: Remedy): Promise<Reply<null>>;
}

export const DESKTOP_NAME = 'beadwheelDesktop';
export const DESKTOP_CHANNELS = {
  backUp: 'back-up',
  restoreFile: 'restore-file',
  linkFolder: 'link-folder',
  files: 'files',
  failure: 'failure',
  remedy: 'remedy',
} as const;
