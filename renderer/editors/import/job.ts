import type { Assignments, Conversion } from '../../../shared/formats';
import type { BattleContent } from '../../../shared/games/battle/schema';

export interface BroughtFile {
  /** With its folders, if it came in one. */
  path: string;
  file: File;
}

export interface ImportJob {
  files: BroughtFile[];
  content: BattleContent;
  assignments: Assignments;
}

export interface ImportFindings {
  /** The paths of exported fights and files of heroes, which the host takes as they are. */
  forHost: string[];
  /** Of all the other files. Null if there are none. */
  conversion: Conversion | null;
}

export type WorkerReply = { findings: ImportFindings } | { failure: string };
