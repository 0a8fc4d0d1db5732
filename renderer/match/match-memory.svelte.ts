import { untrack } from 'svelte';
import { z } from 'zod';
import { Remembered } from '#renderer/ui';

/** The oldest entries beyond this number are dropped. */
const MOST_ENTRIES = 50;

/** Per-device state for a match, such as what has been shown. It survives a reload. */
export class MatchMemory<Value> {
  readonly #id: string;
  readonly #entries: () => Remembered<[string, Value][]>;
  #value: Value;

  /** `id` names the match, or a part of it. */
  constructor(name: string, id: string, schema: z.ZodType<Value>, initial: Value) {
    const entry = z.tuple([z.string(), schema]) as z.ZodType<[string, Value]>;
    this.#id = id;
    // Read anew for each change, since another window may have written.
    this.#entries = () => new Remembered(name, entry.array(), []);
    this.#value = $state.raw(this.#entries().value.find(([other]) => other === id)?.[1] ?? initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    untrack(() => {
      const entries = this.#entries();
      const others = entries.value.filter(([id]) => id !== this.#id).slice(1 - MOST_ENTRIES);
      entries.value = [...others, [this.#id, value]];
    });
  }
}
