import type { Component } from 'svelte';

/** A component that is loaded when it is first shown: `() => import('./MatchScreen.svelte')`. */
export type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;

/** The context key of the picture that `Loading` shows. */
export const ORNAMENT = Symbol('ornament');
