import type { Assignments, Conversion } from '#shared/content';

export interface ImportFile {
  /** With its folders, if it came in one. */
  path: string;
  file: File;
}

export interface ImportJob {
  files: ImportFile[];
  /** Gets the files that could be any game's. */
  game: string;
  /** The current content, by game. */
  contents: Record<string, unknown>;
  assignments: Assignments;
}

export interface ImportResult {
  /** The paths of exported matches and other files that the host takes as they are. */
  forHost: string[];
  /** Of all the other files. Null if there are none. */
  conversion: Conversion | null;
}

export type WorkerReply = { result: ImportResult } | { failure: string };
