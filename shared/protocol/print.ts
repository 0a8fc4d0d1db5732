import { z } from 'zod';
import { printRequestSchema } from '#shared/print/request';
import { id } from './fields';
import { libraryItemSchema } from './library';

/** Laid over today's content: an editor's draft, or heroes of the roster. */
const drafts = z.array(libraryItemSchema).default([]);

export const printRequests = {
  /** The content that a job with these drafts would print. */
  'print.content.get': z.object({ game: id, drafts }),
  /** `id` is the sender's own. A job that nobody asks after is dropped. */
  'print.start': z.object({
    id,
    order: printRequestSchema,
    drafts,
    /** Those of the drafts that are no change since a version, as the roster's heroes are not. */
    unchanged: drafts,
    /** `pages` gives an SVG of each page, for a preview. */
    output: z.enum(['files', 'zip', 'pages']),
  }),
  'print.get': z.object({ id }),
  /** One file of a finished job. */
  'print.export': z.object({ id, index: z.int().min(0) }),
  /** Stops a job, and forgets its files. */
  'print.cancel': z.object({ id }),
};

export type PrintProgress =
  | { stage: 'working'; share: number; note: string }
  | { stage: 'done'; files: number; warnings: string[] }
  | { stage: 'failed'; cause: string };

export interface PrintResults {
  'print.content.get': unknown;
  'print.start': null;
  /** Null if the host does not know it, or no longer does. */
  'print.get': PrintProgress | null;
  'print.export': { name: string; base64: string };
  'print.cancel': null;
}
