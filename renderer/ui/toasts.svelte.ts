import { messageOf } from '#shared/kernel/words';

export type Tone = 'info' | 'success' | 'warning' | 'error';

export interface Toast {
  id: number;
  message: string;
  tone: Tone;
}

const MILLISECONDS: Record<Tone, number> = {
  info: 4000,
  success: 4000,
  warning: 6000,
  error: 15000,
};
const MOST_AT_ONCE = 3;

let shown = $state.raw<Toast[]>([]);
let lastId = 0;

export function shownToasts(): Toast[] {
  return shown;
}

export function dismissToast(id: number): void {
  shown = shown.filter((other) => other.id !== id);
}

/** Messages quote with backticks, which suit a terminal; a screen shows quotation marks. */
export function withQuotes(message: string): string {
  return message.replace(/`([^`]*)`/g, '“$1”');
}

/** A passing message. Saying the same thing again renews it instead of piling up. */
export function toast(message: string, tone: Tone = 'info'): void {
  const id = ++lastId;
  const others = shown.filter((other) => other.message !== message);
  shown = [...others, { id, message, tone }].slice(-MOST_AT_ONCE);
  setTimeout(() => dismissToast(id), MILLISECONDS[tone]);
}

/** Runs `work`, and on failure says what was tried ("save the hero") and why it failed. */
export async function attempt<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    toast(`Could not ${what}. ${messageOf(error)}`, 'error');
    return undefined;
  }
}
