import { expect, test } from 'vitest';
import { describeNextPoint } from '#renderer/games/battle/heroes/stats';
import { lookup } from '#tests/support/battle';

test.each([
  ['mnd', 1, 'Next: +1 Power with magic and beads'],
  ['mnd', 2, 'Next: +1 to paid heals, wards and moves'],
  ['mnd', 4, 'At 6: +1 Power with magic and beads, +1 to paid heals, wards and moves'],
  ['mnd', 6, 'At its peak'],
  ['str', 3, 'Next: +1 Power in melee'],
  ['spr', 2, 'Next: +1 to the opening hand'],
])('training names what a point of %s beyond %i gives, whatever the weapon', (id, score, text) => {
  for (const hero of lookup.heroes.all) {
    const build = { ...hero, attributes: { ...hero.attributes, [id]: score } };
    expect(describeNextPoint(lookup, build, id)).toBe(text);
  }
});
