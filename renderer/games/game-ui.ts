import type { Component } from 'svelte';

/** A screen that is loaded when it is first shown: `() => import('./MatchScreen.svelte')`. */
export type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;

export interface RulesProps {
  /** The open match's, or today's. It has yet to pass the game's schema. */
  content: unknown;
  /** The id of the chapter to open at. */
  chapter?: string;
  onclose: () => void;
}

/**
 * How a game shows itself. `renderer/games/NAME/front.ts` exports one as `front`. That file is
 * read at start-up, so it imports types and pictures alone.
 */
export interface GameUi {
  game: string;
  name: string;
  /** A few words under the name on Home. */
  tagline: string;
  /** Who it is for: "2 to 4 players". */
  players: string;
  /** What one match is called: "fight", "game", "adventure". */
  noun: string;
  icon: string;
  /** Its enamel: a mid-dark CSS colour that cream can be read on. */
  colour: string;
  /** The address of a wide picture for Home. */
  art?: string;
  /** How each ending reads in a list of saves, and whether it is a loss. */
  endings: Record<string, { label: string; lost?: boolean }>;
  /** Sets up a new match. The boss battle has the shell's own routes instead. */
  start?: Lazy<Record<string, never>>;
  match: Lazy<{ matchId: string }>;
  replay?: Lazy<{ matchId: string }>;
  rules: Lazy<RulesProps>;
}
