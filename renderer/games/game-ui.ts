import type { Component } from 'svelte';
import type { Item } from '#shared/content/editing';
import type { ImportResult, MatchSummary } from '#shared/protocol';
import type { GameBalance } from '#renderer/balance/game-balance';
import type { Route } from '#renderer/ui';
import type { Lazy } from '#renderer/ui/lazy';
import type { GameWorkshop } from '#renderer/workshop/game-workshop';

export interface RulesProps {
  /** The open match's content, or else the current content. Not yet parsed by the game's schema. */
  content: unknown;
  /** The id of the chapter to open at. */
  chapter?: string;
  onclose: () => void;
}

/** A button in Home's main menu. */
export interface HomeEntry {
  name: string;
  icon: string;
  note: string;
  open: () => unknown;
  /** Takes a whole row, above the small buttons. */
  prominent?: boolean;
  /** Also offered by an empty list of saved games. */
  startsMatch?: boolean;
}

/** How one kind of match is listed and opened. */
export interface MatchUi {
  name: string;
  /** What one match is called: "fight", "game", "adventure". */
  noun: string;
  icon: string;
  /** The label of each ending in a list of saves, and whether it is a loss. */
  endings: Record<string, { label: string; lost?: boolean }>;
  match: Lazy<{ matchId: string }>;
  replay?: Lazy<{ matchId: string }>;
}

/**
 * Everything that a game shows. `renderer/games/NAME/ui.ts` exports one as `ui`. That file is read
 * at start-up, so screens and rules must stay behind `import()`.
 */
export interface GameUi extends MatchUi {
  game: string;
  /** A few words under the name on Home. */
  tagline: string;
  /** For example "2 to 4 players". */
  players: string;
  /** Accent colour; must contrast with the cream text. */
  colour: string;
  /** The URL of a wide picture for the game's card on Home. */
  art?: string;
  /** Sets up a new match. The menu command `new-GAME` opens it. */
  start: Lazy<Record<string, never>>;
  /** The rules dialog in Help. */
  rules?: Lazy<RulesProps>;
  /** Without it, the Workshop edits every kind in a form made from its schema. */
  workshop?: () => Promise<{ workshop: GameWorkshop<never> }>;
  /** Without it, Balance shows the standard tabs. */
  balance?: () => Promise<{ load(): Promise<GameBalance> }>;
  /** Items from outside the library to include when the whole game is printed. */
  printDrafts?: () => Promise<Item[]>;
  /** Shows the game's other screens, at `#/page/GAME/PAGE/ID`. */
  page?: Lazy<{ page?: string; id?: string }>;
  /** The pages that only list things, so that an import may navigate away from them. */
  listPages?: string[];
  /** Handlers for the commands that the game's definition adds to the menu. */
  commands?: Record<string, () => unknown>;
  homeEntries?: HomeEntry[];
  /** Home shows the first game that has this as its title, and the other games as cards. */
  titleArt?: { Cover: Component; Ornament: Component };
  /** The label of a button that starts the game from an empty list of shared tables. */
  sharingPrompt?: string;
  /** The game's other kinds of match, by the id of their rules. */
  otherMatches?: Record<string, MatchUi>;
  /** How a match is listed when it is part of another match. */
  asChild?: { name: string; noun: string; describeDeletion(match: MatchSummary): string };
  /** Names what a file brought, and where it is listed, if that is not Saved games. */
  describeImport?(result: ImportResult): { what: string; route: Route } | undefined;
}
