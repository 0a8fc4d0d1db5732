export type * from './events';
export * from './follow';
export * from './pictures';
export * from './schema';
export type { AdventureState, Victory } from './state';
export * from './text/console';
export * from './text/words';
export type * from './types';
export type * from './view';
