import { z } from 'zod';
import type { Patch } from '#shared/kernel';
import { id } from './fields';
import type { LibraryEntry } from './library';

/** What a window can follow of a game's library. */
export interface FollowedViews {
  /** As `content.get` gives it. */
  content: unknown;
  /** As `library.list` gives them. */
  entries: LibraryEntry[];
  /** Both have a list for each kind. `saved` also has the items that are set aside. */
  items: { saved: unknown; base: unknown };
}

export const followRequest = z.object({
  game: id,
  view: z.enum(['content', 'entries', 'items']),
  /** The revision that the caller has. */
  since: z.string().max(100).nullable(),
});

export interface FollowResult {
  revision: string;
  /** From `since`, or else a whole value. Null if nothing has changed. */
  patch: Patch | null;
}
