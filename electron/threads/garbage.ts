import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let gc: NodeJS.GCFunction | undefined;

/** Collects this thread's garbage now. With `shrinks`, the heap also gives its spare room back. */
export function collectGarbage({ shrinks = false } = {}): void {
  if (!gc) setFlagsFromString('--expose-gc');
  gc ??= runInNewContext('gc') as NodeJS.GCFunction;
  gc({ type: 'major', flavor: shrinks ? 'last-resort' : 'regular' });
}
