import { adventureInquiry } from './adventure';
import type { Inquiry } from './inquiry';
import { kingdomsInquiry } from './kingdoms';

/** The games that describe their studies. The boss battle has a fuller report of its own. */
export const INQUIRIES: readonly Inquiry[] = [kingdomsInquiry, adventureInquiry];

export function findInquiry(game: string): Inquiry | undefined {
  return INQUIRIES.find((inquiry) => inquiry.game === game);
}
