import type { CheckedParams, Method, Notice, Results } from '#shared/protocol';
import type { Storage } from '#electron/storage';
import type { Library } from './library';

/** What every service works with. */
export interface ServiceContext {
  storage: Storage;
  library: Library;
  /** Tells every client. Call it only after the change is stored. */
  notify(notice: Notice): void;
  /** Forgets all that is held in memory, after the saves were replaced. */
  startOver(): void;
}

/**
 * The handlers of all methods that begin with a prefix. They are synchronous, so requests never
 * interleave.
 */
export type Service<Prefix extends string = string> = {
  [M in Exclude<Method, `guest.${string}`> & `${Prefix}.${string}`]: (
    params: CheckedParams<M>,
  ) => Results[M];
};
