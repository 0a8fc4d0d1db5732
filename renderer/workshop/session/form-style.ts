import type { Component } from 'svelte';
import type { ItemRef, ItemValue, Path } from '#shared/content/editing';

export interface Option {
  value: string | number;
  label: string;
  icon?: string;
}

/** The label and hint of a key. `absent` describes what an empty value means. */
export interface Wording {
  label?: string;
  hint?: string;
  absent?: string;
}

/** The item in an editor. */
export interface OpenItem {
  readonly ref: ItemRef;
  readonly value: ItemValue;
  readonly content: unknown;
}

/** The properties of a form widget that a game supplies. */
export interface WidgetProps {
  label: string;
  value: unknown;
  optional: boolean;
  /** With `merge`, successive changes are one undo step. */
  onchange: (value: unknown, merge?: boolean) => void;
}

/** What a game adds to the forms that its schemas give. */
export interface FormStyle {
  wording?(open: OpenItem, path: Path): Wording | undefined;
  /** How keywords read, by the key that holds them. */
  keywords?: Record<string, Record<string, string>>;
  /** The choices for a path. `usual` holds the schema's choices, or null for free text. */
  options?(open: OpenItem, path: Path, usual: Option[] | null): Option[] | null;
  /** By key, where the schema cannot tell. A `tally` is a list that may hold a choice twice. */
  widgets?: Record<string, 'prose' | 'text' | 'tally' | Component<WidgetProps>>;
  /** The keys of a list's card that are shown only on request. */
  folded?(row: unknown, keys: readonly string[]): string[];
  /** Adapts a new row of a list to the item that owns the list. */
  fitted?(row: unknown, owner: unknown, list: Path): unknown;
}
