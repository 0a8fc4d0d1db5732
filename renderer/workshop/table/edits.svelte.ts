/* eslint-disable svelte/prefer-svelte-reactivity -- The maps are replaced, never changed in place. */
import {
  completed,
  isError,
  itemIn,
  keyOf,
  keyText,
  parentIdOf,
  sameData,
  withValueAt,
  valueAt,
  type Item,
  type ItemKey,
  type ItemValue,
  type Path,
} from '#shared/content/editing';
import type { Diagnostic } from '#shared/content/diagnostics';
import type { Column, Row } from '#shared/content/sheets/columns';
import { calculated, readTyped } from '#shared/content/sheets/table-edits';
import type { LibraryStep } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt, toast } from '#renderer/ui';
import { Followed } from '#renderer/ui/current-content.svelte';
import type { Workshop } from '../workshops';

/** New text for a cell, or arithmetic on its number. */
export interface CellEdit {
  row: Row;
  column: Column;
  input: string | ((old: number) => number);
}

interface TypedCell {
  /** From the item to the cell. */
  path: Path;
  column: Column;
  text: string;
}

/** What was typed into an item that cannot be saved yet, and why not. */
export interface Unsaved {
  value: ItemValue;
  /** By their paths, joined with dots. */
  cells: ReadonlyMap<string, TypedCell>;
  diagnostics: Diagnostic[];
}

interface Step {
  label: string;
  library: LibraryStep;
  unsaved: ReadonlyMap<string, Unsaved>;
  /** The items as the step left them. If one differs now, going back would lose that change. */
  left: (ItemValue | undefined)[];
}

const keysOf = ({ items, deleted }: LibraryStep): ItemKey[] => [...items.map(keyOf), ...deleted];

/** The edits of one game's tables and imported sheets. Each is saved at once, as one undo step. */
export class TableEdits {
  static readonly #byGame = new Map<string, TableEdits>();

  static of(workshop: Workshop): TableEdits {
    if (!this.#byGame.has(workshop.game)) this.#byGame.set(workshop.game, new TableEdits(workshop));
    return this.#byGame.get(workshop.game)!;
  }

  readonly library: Followed<'items'>;
  /** By `keyText`. */
  unsaved = $state.raw<ReadonlyMap<string, Unsaved>>(new Map());
  steps = $state.raw<Record<'undo' | 'redo', Step[]>>({ undo: [], redo: [] });
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly workshop: Workshop) {
    this.library = new Followed(workshop.game, 'items');
  }

  find({ kind, id }: ItemKey, among: 'saved' | 'base' = 'saved'): ItemValue | undefined {
    return itemIn(this.library.value?.[among] ?? {}, kind, id);
  }

  /** The item that this one extends. With its own id, that is the shipped one. */
  parentOf({ kind, value }: Item): ItemValue | undefined {
    const id = parentIdOf(value);
    if (id === null) return undefined;
    return this.find({ kind, id }, id === value.id ? 'base' : 'saved');
  }

  /** Saves the items that are valid afterwards. The others keep what was typed, as `unsaved`. */
  edit(label: string, kind: string, edits: readonly CellEdit[]): Promise<unknown> {
    return this.#inTurn('save', async () => {
      const unsaved = new Map(this.unsaved);
      let ready: (Item & Unsaved)[] = [];
      for (const [id, own] of Map.groupBy(edits, ({ row }) => row.item.id)) {
        const saved = this.find({ kind, id });
        if (!saved) continue;
        const typed = this.#typeInto({ kind, value: saved }, own);
        unsaved.delete(keyText({ kind, id }));
        if (typed.diagnostics.length > 0) unsaved.set(keyText({ kind, id }), typed);
        else if (!sameData(typed.value, saved)) ready.push(typed);
      }
      let undo: LibraryStep = { items: [], deleted: [] };
      while (ready.length > 0) {
        const items = ready.map(({ value }) => ({ kind, value }));
        const result = await host.call('library.apply', { game: this.workshop.game, items });
        if (result.outcome === 'applied') {
          undo = result.undo;
          break;
        }
        const valid = ready.filter((typed, at) => {
          const diagnostics = result.diagnostics[at]?.filter(isError) ?? [];
          if (diagnostics.length > 0) unsaved.set(keyText(keyOf(typed)), { ...typed, diagnostics });
          return diagnostics.length === 0;
        });
        if (valid.length === ready.length) throw new Error(result.reasons[0]);
        ready = valid;
      }
      const isSame = ready.length + unsaved.size + this.unsaved.size === 0;
      if (!isSame) await this.#record(label, undo, unsaved);
    });
  }

  /** Saves all of the items or none. Resolves to whether it did. */
  async save(label: string, itemsToSave: () => Item[]): Promise<boolean> {
    const isDone = await this.#inTurn('save', async () => {
      await this.library.read();
      const undo = await this.#apply({ items: itemsToSave(), deleted: [] });
      await this.#record(label, undo, this.unsaved);
      return true;
    });
    return isDone ?? false;
  }

  discardUnsaved(): void {
    const nothing = { items: [], deleted: [] };
    void this.#inTurn('discard', () => this.#record('discarding', nothing, new Map()));
  }

  go(way: 'undo' | 'redo'): Promise<unknown> {
    return this.#inTurn(way, async () => {
      const step = this.steps[way].at(-1);
      if (!step) return;
      await this.library.read();
      const keys = keysOf(step.library);
      const changed = keys.find((key, at) => !sameData(this.find(key), step.left[at]));
      if (changed) {
        this.steps = { ...this.steps, [way]: [] };
        const name = this.find(changed)?.name ?? changed.id;
        return toast(`Could not ${way} ${step.label}: “${name}” has changed since.`, 'warning');
      }
      const back = await this.#stepOf(step.label, await this.#apply(step.library));
      const other = way === 'undo' ? 'redo' : 'undo';
      const moved = { [way]: this.steps[way].slice(0, -1), [other]: [...this.steps[other], back] };
      [this.steps, this.unsaved] = [{ ...this.steps, ...moved }, step.unsaved];
    });
  }

  /** Each edit builds on the one before, however fast they are typed. */
  #inTurn<Result>(what: string, work: () => Promise<Result>): Promise<Result | undefined> {
    const result = this.#queue.then(() => attempt(what, work));
    this.#queue = result;
    return result;
  }

  async #apply(step: LibraryStep): Promise<LibraryStep> {
    const result = await host.call('library.apply', { game: this.workshop.game, ...step });
    if (result.outcome === 'refused') throw new Error(`Nothing was changed. ${result.reasons[0]}`);
    return result.undo;
  }

  async #stepOf(label: string, library: LibraryStep): Promise<Step> {
    await this.library.read();
    const left = keysOf(library).map((key) => this.find(key));
    return { label, library, left, unsaved: this.unsaved };
  }

  async #record(label: string, undo: LibraryStep, unsaved: Step['unsaved']): Promise<void> {
    const step = await this.#stepOf(label, undo);
    [this.steps, this.unsaved] = [{ undo: [...this.steps.undo, step], redo: [] }, unsaved];
  }

  /** The item with what was typed into it earlier, and with these edits. */
  #typeInto(saved: Item, edits: readonly CellEdit[]): Item & Unsaved {
    const cells = new Map(this.unsaved.get(keyText(keyOf(saved)))?.cells);
    const errors = new Map<string, Diagnostic>();
    const parent = this.parentOf(saved);
    let { value } = saved;
    const type = (cell: TypedCell): void => {
      const { path, column, text } = cell;
      const read = readTyped(text, column);
      cells.set(path.join('.'), cell);
      errors.delete(path.join('.'));
      if ('reason' in read)
        errors.set(path.join('.'), { severity: 'error', path, message: read.reason });
      else {
        // The host takes no item without a name, but says what is wrong with an empty one.
        const blank = path.join('.') === 'name' ? '' : undefined;
        value = withValueAt(value, path, read.value ?? valueAt(parent, path) ?? blank);
      }
    };
    [...cells.values()].forEach(type);
    for (const { row, column, input } of edits) {
      const text =
        typeof input === 'string' ? input : calculated({ ...row, item: value }, column, input);
      if (text !== null) type({ path: [...row.path, ...column.path], column, text });
    }
    const { kind } = saved;
    if (edits.some(({ input }) => typeof input === 'string' && /\p{L}/u.test(input))) {
      value = this.#respelled({ kind, value });
    }
    return { kind, value, cells, diagnostics: [...errors.values()] };
  }

  #respelled({ kind, value }: Item): ItemValue {
    const { model } = this.workshop;
    if (!model.kinds[kind]?.schema.safeParse(value).success) return value;
    const copy = structuredClone(completed(model, { kind, value }));
    model.respell(copy, this.library.value?.saved);
    return copy.value;
  }
}
