import type { Component } from 'svelte';
import type { Item, ItemValue } from '#shared/content/editing';
import type { Diagnostic } from '#shared/content/diagnostics';
import type { Picks } from '#shared/simulation';
import type { Lazy } from '#renderer/ui/lazy';
import type { FormStyle, Option } from './session/form-style';
import type { Section } from './fields/sections';
import type { EditorSession } from './session/session.svelte';
import type { KindLooks } from './kinds';

/** An item as a player would read it. */
export interface CardText {
  /** Under the name, in place of the kind. */
  tag?: string;
  numbers?: [string, string | number][];
  sentences?: string[];
  /** Named paragraphs, such as a monster's states. */
  entries?: [string, string[]][];
}

/** The item is free of errors, and part of the content. */
export interface PreviewProps<Content> {
  content: Content;
  item: Item;
}

export interface EditorOf<Content, Value extends ItemValue = ItemValue> {
  /** It fills the frame, and does its own scrolling. */
  load: Lazy<{ session: EditorSession<Value> }>;
  /** In a narrower window, in pixels, the problems and balance begin closed, to leave it room. */
  widthWithDock?: number;
  /** Warnings of the editor's own, about a value that has no errors. */
  advise?(value: Value, content: Content): Diagnostic[];
}

/** A playtest match that uses the item. */
export interface PlaytestPlan {
  setup: unknown;
  /** How the item is in play, as a sentence. */
  note: string;
  /** Items to merge into the current content. By default, only the draft. */
  items?: Item[];
}

/** A simulation that uses the item. */
export interface BalancePlan {
  picks: Picks;
  /** How the item is in play, as a sentence. */
  note: string;
  /** Extra items to merge into the content, which already has the draft. */
  items: Item[];
  /** False for an improvised set-up, to which the design's targets do not apply. */
  hasAims?: boolean;
}

/** A worked example that New offers as a starting point. */
export interface StartingPoint {
  name: string;
  /** The heading that it is listed under. */
  group: string;
  /** The item that opens, then those that it needs. */
  items: Item[];
}

/**
 * How the Workshop shows a game; `GameUi.workshop` loads it. A kind without an editor is edited in
 * a form made from its schema.
 */
export interface GameWorkshop<Content = unknown> {
  kinds: KindLooks;
  /** Kinds that one reference can name, so that their items must all have different ids. */
  sharedIds?: string[];
  /** What an empty library suggests. */
  invitation?: string;
  recipes?(): Promise<StartingPoint[]>;
  /** Editors by kind, in place of the generated form. */
  editors?: Record<string, EditorOf<Content>>;
  /** The form's sections. Keys that none of them places come last. */
  layouts?: Record<string, (value: ItemValue) => Section[]>;
  forms?: FormStyle;
  /** The text of the standard preview card. */
  cardText?(content: Content, item: Item): CardText;
  /** By kind, in place of the usual card. */
  previews?: Record<string, Component<PreviewProps<Content>>>;
  /** Overrides the icon or colour of a library entry. */
  artOf?(content: Content, kind: string, id: string): { icon?: string; colour?: string };
  /** `content` has the draft in it. Null for an item that cannot be tried. */
  playtest?(content: Content, item: Item, session: EditorSession): PlaytestPlan | null;
  /** For `frame/LiveBalance.svelte`. `content` has the draft in it. */
  balance?(content: Content, item: Item): BalancePlan | null;
  /** Beside the editor, under its problems. `frame/LiveBalance.svelte` suits a simulated game. */
  dock?: Lazy<{ session: EditorSession; workshop: GameWorkshop }>;
  /** The import dialog: previews by kind that fill its pane, and the terrain on offer for a map's layers. */
  importing?: {
    previews: Record<string, Component<PreviewProps<Content>>>;
    terrainOptions(content: Content): Option[];
  };
  /** Whether the game's printed edition can be narrowed to one item. */
  prints?: boolean;
}

/** Ties an editor to the type of its kind's items. */
export function editorOf<Content, Value extends ItemValue>(
  editor: EditorOf<Content, Value>,
): EditorOf<Content> {
  return editor as unknown as EditorOf<Content>;
}
