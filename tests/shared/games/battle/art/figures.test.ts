import { expect, test } from 'vitest';
import { FIGURES, traitsOf } from '#shared/games/battle/art/figures';
import { lookup } from '#tests/support/battle';

const large = lookup.monsters.all.filter(({ definition }) => (definition.size ?? 1) > 1);

test('every large monster that ships has a figure of its own', () => {
  expect(large.map(({ icon }) => icon).sort()).toEqual([...FIGURES.keys()].sort());
});

test.each(large)(
  'the figure of $name shows each broken part, and no trait that it cannot have',
  (monster) => {
    const parts = Object.fromEntries(monster.definition.parts?.map(({ id }) => [id, 0]) ?? []);
    const shown = FIGURES.get(monster.icon).flatMap((limb) => limb.with ?? limb.without ?? []);
    expect(shown).toEqual(expect.arrayContaining(traitsOf({ parts, conditions: [] })));
    const possible = ['away', ...traitsOf({ parts, conditions: lookup.conditions.all })];
    expect(possible).toEqual(expect.arrayContaining(shown));
  },
);
