import type { z } from 'zod';
import { messageOf } from '#shared/kernel/words';
import { toast } from './toasts.svelte';

/** A value in local storage. A stored value that no longer fits the schema is dropped. */
export class Remembered<Value> {
  #key: string;
  #value: Value;

  constructor(name: string, schema: z.ZodType<Value>, initial: Value) {
    this.#key = `beadwheel.${name}`;
    this.#value = $state.raw(recall(this.#key, schema) ?? initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch (error) {
      toast(`Unsaved choices will not outlast this window. ${messageOf(error)}`, 'warning');
    }
  }
}

function recall<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(localStorage.getItem(key) ?? 'null')).data;
  } catch {
    return undefined;
  }
}
