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
  /** The content with the draft in it, as of the last time that the draft had no errors. */
  readonly lastValid: { content: unknown } | null;
}

/** The properties of a form widget that a game supplies. */
export interface WidgetProps {
  label: string;
  value: unknown;
  optional: boolean;
  /** With `merge`, successive changes are one undo step. */
  onchange: (value: unknown, merge?: boolean) => void;
}

/** A common formula, made by filling in blanks. */
export interface FormulaPick {
  name: string;
  /** `{0}` stands for the first blank. */
  formula: string;
  /** A blank without `options` takes a number. */
  blanks: { label: string; options?: Option[]; first?: string | number }[];
}

export interface FormulaWord {
  word: string;
  hint?: string;
  /** Written after the word, such as an opening bracket. */
  ending?: string;
}

/** What a formula field needs to know of a game's language. */
export interface FormulaHelp {
  picks: FormulaPick[];
  /** The words that may come after this text. */
  wordsAfter(before: string): FormulaWord[];
  /** The formula in words. Null if it is faulty. */
  describe(text: string): string | null;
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
  /** By a list's key, what its button adds, such as "an effect". */
  rowNouns?: Record<string, string>;
  /** The keys of a card or group in the order shown. `usual` holds the schema's. */
  keys?(open: OpenItem, path: Path, usual: string[]): string[];
  /** Of a list's card, or of a group that takes any key: the keys shown only on request. */
  folded?(row: unknown, keys: readonly string[], path: Path): string[];
  /** The heading of a list's card, and the rules text beneath it. */
  summary?(open: OpenItem, path: Path): { title: string; text?: string } | undefined;
  /** For a text whose schema has `formula` in its metadata. */
  formulas?(open: OpenItem, path: Path, isTest: boolean): FormulaHelp;
  /** The item with whatever else must change now that `path` has. `open` is as it was before. */
  followUp?(open: OpenItem, changed: ItemValue, path: Path): ItemValue;
  /** Adapts a new row of a list to the item that owns the list. */
  fitted?(row: unknown, owner: unknown, list: Path): unknown;
}
