import { hashText32 } from './hash';

/**
 * A seeded generator (SplitMix32). Its whole position is one integer, so a match can store it.
 * Recorded matches depend on this exact sequence.
 */
export class Random {
  constructor(public position: number) {}

  /** An independent generator for one purpose. */
  static named(seed: number, name: string): Random {
    return new Random(hashText32(`${seed}:${name}`));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.position = (this.position + 0x9e3779b9) | 0;
    let bits = this.position;
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error('Cannot pick from an empty list.');
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}
