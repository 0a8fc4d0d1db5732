import { z } from 'zod';
import { printRequestSchema } from '#shared/print/request';
import { id } from './fields';
import { libraryItemSchema } from './library';

export const printRequests = {
  /** `id` is the sender's own. A job that nobody asks after is dropped. */
  'print.start': z.object({
    id,
    order: printRequestSchema,
    /** Laid over today's content: an editor's draft, or heroes of the roster. */
    drafts: z.array(libraryItemSchema).default([]),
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
  'print.start': null;
  /** Null if the host does not know it, or no longer does. */
  'print.get': PrintProgress | null;
  'print.export': { name: string; base64: string };
  'print.cancel': null;
}
