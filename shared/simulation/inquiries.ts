import type { Inquiry } from './inquiry';

/** The games that describe their studies. The boss battle has a fuller report of its own. */
export const INQUIRIES: readonly Inquiry[] = [];

export function findInquiry(game: string): Inquiry | undefined {
  return INQUIRIES.find((inquiry) => inquiry.game === game);
}
