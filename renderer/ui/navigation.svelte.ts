import type { Item } from '#shared/content/editing';
import { hashOf, routeOf, type Route } from './routes';

/** What the print dialog is opened on: a whole game, or `only` one item, which has a `name`. */
export interface PrintSubject {
  game: string;
  name?: string;
  only?: { kind: string; id: string };
  drafts: Item[];
  /** A whole game's dialog offers the others too, and may begin at one of them. */
  firstShown?: string;
}

/** Overlays open above whatever screen is showing, and leave it as it is. */
export type Overlay =
  | { kind: 'settings' | 'about' | 'credits' }
  | { kind: 'rules'; chapter?: string; game?: string }
  | { kind: 'print'; subject: PrintSubject };

let route = $state.raw(routeOf(location.hash));
let overlay = $state.raw<Overlay | null>(null);

addEventListener('hashchange', () => {
  if (location.hash !== hashOf(route)) route = routeOf(location.hash);
});

export function currentRoute(): Route {
  return route;
}

/** The route is kept in the address, so a reload returns to it. */
export function navigate(to: Route): void {
  overlay = null;
  route = to;
  location.hash = hashOf(to);
}

export function currentOverlay(): Overlay | null {
  return overlay;
}

export function closeOverlay(): void {
  overlay = null;
}

export function openSettings(): void {
  overlay = { kind: 'settings' };
}

export function openAbout(): void {
  overlay = { kind: 'about' };
}

export function openCredits(): void {
  overlay = { kind: 'credits' };
}

/** Without `game`, opens the rules of the current screen's game. */
export function openRules(chapter?: string, game?: string): void {
  overlay = { kind: 'rules', chapter, game };
}

export function openPrint(subject: PrintSubject): void {
  overlay = { kind: 'print', subject };
}
