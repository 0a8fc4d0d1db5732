import { z } from 'zod';
import type { FileDiagnostic } from '#shared/content/diagnostics';
import type { ItemChange } from '#shared/content/editing/describe-changes';
import type { ItemRef } from '#shared/content/editing/model';
import { id } from './fields';

const itemRef = z.object({ game: id, kind: id, id });

/** No request names a folder: a window links one through `Desktop`, and `serve` by a flag. */
export const projectRequests = {
  /** With an item, only what concerns it and its file. */
  'project.get': z.object({ item: itemRef.optional() }),
  /** The version that is not chosen stays in the history. */
  'project.resolve': itemRef.extend({ keep: z.enum(['library', 'folder']) }),
  /** Writes the library into a folder that has gone or been emptied. */
  'project.rewrite': z.object({}),
  'project.unlink': z.object({}),
};

export interface ProjectStatus {
  folder: string;
  /** Why the folder cannot be read or written just now. */
  failure: string | null;
  isMissing: boolean;
  problems: FileDiagnostic[];
  /** Items that changed on both sides. The changes lead from the library's version to the folder's. */
  conflicts: (ItemChange & ItemRef & { file: string })[];
  /** Saved in the library, but not yet in their files. */
  waiting: (ItemRef & { file: string; reason: string })[];
  /** By game, the revision before the folder's latest change, until the next save in the app. */
  arrivals: Record<string, number>;
}

export interface ProjectResults {
  /** Null if no folder is linked. */
  'project.get': ProjectStatus | null;
  'project.resolve': null;
  'project.rewrite': null;
  'project.unlink': null;
}
