import type { GameTypes } from './game';
import type { Entry } from './journal';
import type { Patch } from './patch';

/** Lazy access to the stored entries of a journal. */
export interface Archive {
  length: number;
  /** The indices of its undo entries. */
  undos: readonly number[];
  read(index: number): Entry;
  /** The patch from the snapshot after an input to the one before it, if stored. */
  rewind?(index: number): Patch | undefined;
}

export function archiveOf(entries: readonly Entry[]): Archive {
  const undos = entries.flatMap(({ kind }, index) => (kind === 'undo' ? index : []));
  return { length: entries.length, undos, read: (index) => entries[index] as Entry };
}

/** The entries of a live match. Appending and reading the latest take constant time. */
export class EntryLog<T extends GameTypes = GameTypes> {
  private readonly known: (Entry<T> | undefined)[];
  private readonly rewinds = new Map<number, Patch>();
  private readonly stack: number[] = [];

  constructor(private readonly archive: Archive) {
    this.known = new Array<undefined>(archive.length);
    const undos = new Set(archive.undos);
    for (let index = 0; index < archive.length; index++) this.stand(index, undos.has(index));
  }

  get length(): number {
    return this.known.length;
  }

  /** The indices of the start and of each input that has not been undone, oldest first. */
  get standing(): readonly number[] {
    return this.stack;
  }

  at(index: number): Entry<T> {
    return (this.known[index] ??= this.archive.read(index));
  }

  all(): Entry<T>[] {
    return Array.from(this.known, (_entry, index) => this.at(index));
  }

  rewindAt(index: number): Patch | undefined {
    return this.rewinds.get(index) ?? this.archive.rewind?.(index);
  }

  keepRewind(index: number, rewind: Patch): void {
    this.rewinds.set(index, rewind);
  }

  add(entry: Entry<T>): void {
    this.stand(this.known.push(entry) - 1, entry.kind === 'undo');
  }

  private stand(index: number, isUndo: boolean): void {
    if (isUndo) this.stack.pop();
    else this.stack.push(index);
  }
}
