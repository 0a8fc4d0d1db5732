import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { commentsOf, updatedYaml } from '#shared/content/editing';

const TYPED = `# The second boss.
name: Ogre   # after the tale
HP: 12 # was 10
windup: false
stats: { armor: 1,  speed: 3 }

phases:
  # Slow at first.
  - { name: One, threshold: 100 }
  # Then angry.
  - { name: Two, threshold: 50 }
`;
const phases = [
  { name: 'One', threshold: 100 },
  { name: 'Two', threshold: 50 },
];
const OGRE = { hp: 12, name: 'Ogre', phases, stats: { armor: 1, speed: 3 } };
const update = (value) => updatedYaml(TYPED, stringify(value), { ...value, windup: false });

test('a changed value leaves every other line as it was typed', () => {
  expect(update({ ...OGRE, hp: 14 })).toBe(TYPED.replace('12', '14'));
});

test('an entry of a list keeps its comment when another is put before it', () => {
  const text = update({ ...OGRE, phases: phases.toSpliced(1, 0, { name: 'Half', threshold: 75 }) });
  expect(text).toMatch(/Half[^#]*# Then angry.\n {2}- \{ name: Two/);
  expect(commentsOf(text)).toEqual(commentsOf(TYPED));
});

test('a `#` inside a value is no comment', () => {
  expect(commentsOf(`rows: ['.#.']\nname: a#b`)).toEqual([]);
});

test('the updated text says what was wanted, whatever it said before', () => {
  const { group } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(2),
      fc.constantFrom('a: b', ' #', 'x\ny', ''),
      tie('list'),
      tie('group'),
    ),
    list: fc.array(tie('value'), { maxLength: 3 }),
    group: fc.dictionary(fc.constantFrom('a', 'A', 'name', '1'), tie('value'), {
      noNullPrototype: true,
    }),
  }));
  fc.assert(
    fc.property(group, group, (from, to) => {
      const text = updatedYaml(`# Note\n\n${stringify(from)}`, stringify(to), to);
      expect(parse(text)).toEqual(to);
      expect(commentsOf(text)).toEqual(['Note']);
    }),
    { seed: 1, numRuns: 200 },
  );
});
