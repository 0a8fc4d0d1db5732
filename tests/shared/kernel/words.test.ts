import { expect, test } from 'vitest';
import { singular } from '#shared/kernel';

test.each([
  ['stories', 'story'],
  ['bonuses', 'bonus'],
  ['heroes', 'hero'],
  ['classes', 'class'],
  ['phases', 'phase'],
  ['foes', 'foe'],
  ['loot_decks', 'loot deck'],
  ['terrain', 'terrain'],
])('a message calls one of the %s a %s', (list, one) => {
  expect(singular(list)).toBe(one);
});
