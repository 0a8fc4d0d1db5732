import type { NamedBytes } from '#shared/content';
import type { Component, PrintOptions } from '#shared/print';
import type { TypesetDocument } from './typesetter';
import type { DocumentForm } from './typst-inputs';

export interface PrintedFile extends NamedBytes {
  /** The id of its component; `set` for the whole, and `content` for the data. */
  component: string;
}

/** What the writer of one format needs of the job. */
export interface Press {
  /** Collects the document's warnings. `changes` are laid over the job's options. */
  typeset(
    component: Component,
    form: DocumentForm,
    changes?: Partial<PrintOptions>,
  ): TypesetDocument;
  /** Frees the memory of the documents so far. */
  clearCache(): void;
  /** A name that is taken gets a number. */
  file(component: string, name: string, data: Uint8Array | string): PrintedFile;
  /** Says that this share of a component is done. It throws if the job was cancelled. */
  step(note: string, share: number): void;
}
