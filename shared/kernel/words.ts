export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** What one item of a list is called: `stories` holds a story, `loot_decks` a loot deck. */
export function singular(key: string): string {
  return key
    .replace(/ies$/, 'y')
    .replace(/(hero|ss|bonus)es$|s$/, '$1')
    .replaceAll('_', ' ');
}

export function percent(rate: number, decimals = 0): string {
  return `${(rate * 100).toFixed(decimals)}%`;
}

/** The message of a thrown value. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Such as "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length <= 1
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Drops the falsy entries, so that lines can be conditional. */
export function sentences(...lines: (string | false | 0 | null | undefined)[]): string[] {
  return lines.filter((line): line is string => Boolean(line));
}
