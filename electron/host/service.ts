import type { z } from 'zod';
import type { ItemRef } from '#shared/content/editing';
import type { Advance, Match, Refusal } from '#shared/kernel';
import type { CheckedParams, ImportResult, Method, Notice, Results, Use } from '#shared/protocol';
import type { Storage } from '#electron/storage';
import type { Library } from './library';

/** What every service works with. */
export interface ServiceContext {
  storage: Storage;
  library: Library;
  extensions: readonly HostExtension[];
  /** Tells every client. Call it only after the change is stored. */
  notify(notice: Notice): void;
  /** Drops all cached state, after the saves were replaced. */
  reset(): void;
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

/** What one game adds to the host. */
export interface HostExtension {
  /** The parameter schema of each method in `handlers`. */
  requests: Record<string, z.ZodType>;
  handlers: Partial<Service>;
  /** By the id of the rules module whose matches they apply to. */
  matchHooks?: Record<string, MatchHooks>;
  /** Imports a file that is not an exported match. Null leaves it to the next extension. */
  importFile?(name: string, bytes: Uint8Array): ImportResult | null;
  /** Things outside the library that use one of its items. */
  usesOf?(item: ItemRef): Use[];
}

/** Updates memory and tells the clients. Runs after the transaction has committed. */
export type AfterCommit = () => void;

/** Each `on…` hook runs inside the transaction that stores the change. */
export interface MatchHooks {
  checkStep?(id: string, match: Match, step: Advance): Refusal | null;
  onStep?(id: string, match: Match, step: Advance): AfterCommit | undefined;
  onDelete?(id: string): AfterCommit | undefined;
  /** The match was added by copying or importing. */
  onCopy?(id: string): void;
}

export function hooksFor({ extensions }: ServiceContext, game: string): MatchHooks {
  return extensions.find(({ matchHooks }) => matchHooks?.[game])?.matchHooks?.[game] ?? {};
}
