import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { FILE_LIMITS, readDocument } from '#shared/content';
import { readSituation } from '#shared/games/battle/import/situation-file';
import { readPack } from '#tests/shared/content/fixtures';
import { bytes, CELLAR, check, DUEL, OGRE, placed, shipped } from './fixtures';

const said = (text) => placed(check(text).problems);

describe('a problem has its place, its item and its cause', () => {
  test.each([
    ['hp: 12', 'hp: -5', '3:9 error monster `Café Ogre`: `hp` must be at least 1, but is `-5`'],
    ['hp: 12', 'hp: 1.5', '3:9 error monster `Café Ogre`: `hp` must be a whole number'],
    ['hp: 12', 'hp: 1,000', '3:9 error monster `Café Ogre`: `hp` must be a number, but is `1,000`'],
    ['hp: 12', 'hp: 1e30', '3:9 error monster `Café Ogre`: `hp` must be at most 9999'],
    ['hp: 12', 'hp: 12\n    hp: 13', '4:5 error `hp` is given twice'],
    ['hp: 12', 'hp: 12\n    HP: 13', '4:5 error `HP` is given twice'],
    ['name: Café Ogre', 'id: ogre', '2:5 error monster `ogre`: `name` is missing'],
    ['[heavy]', '[hevy]', /^15:21 error .*state `club_swing`.*did you mean `heavy`\?$/],
    ['cone 2', 'blob', /^14:15 error .*`area` cannot be `blob`: an area is/],
    ['red: club_swing', 'red: club_swong', /^9:29 error .*did you mean `club_swing`\?/],
    ['red: club_swing', 'red: constructor', /^9:29 error .*`constructor`/],
    ['wheel_cost', 'whel_cost', /^12:9 warning .*`whel_cost`.*did you mean `wheel_cost`\?$/],
    ['    hp: 12', '   hp: 12', /^3:\d+ error .*indentation/],
    ['blue: 1 }', 'blue: 1', /^[45]:\d+ error a `\{` before this place is not closed/],
    ['[stunned]', '*calm', /^6:13 error no anchor `&calm`/],
  ])('%s written as %j', (from, to, expected) => {
    expect(said(OGRE.replace(from, to))[0]).toMatch(expected);
  });

  test('in a file indented with tabs', () => {
    const text = OGRE.replace('hp: 12', 'hp: x').replace(/^ {4}/gm, '\t');
    expect(said(text)).toEqual([expect.stringMatching(/^3:6 error .*`hp` must be a number/)]);
  });

  test('for a map row that YAML takes for a comment', () => {
    expect(said(CELLAR.replace("'.#..'", '#...'))).toEqual([
      expect.stringMatching(/^6:\d+ error .*item 2 of `rows`.*starts with `#` needs quotes/),
    ]);
  });
});

test('a faulty value hides no other problem, and causes none', () => {
  const text = OGRE.replace('hp: 12', 'hp: -1')
    .replace('{ red: 2, blue: 1 }', '{}')
    .replace('red: club_swing', 'red: nowhere')
    .replace('[slowed]', '[[1, 2]]');
  const errors = check(text).problems.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ line }) => line)).toEqual([3, 4, 9, 16]);
  expect(readPack('pack.yaml', bytes(text)).value).toBeNull();
});

test('what stands in for a faulty value is blamed for nothing', () => {
  const duel = DUEL.replace('at: [0, 0]', 'at: [left, 0], hp: 3, max_hp: -3');
  expect(placed(readSituation('duel.yaml', bytes(duel), shipped).problems)).toEqual([
    expect.stringMatching(/^4:\d+ error .*`at` must be a number/),
    expect.stringMatching(/^4:\d+ error .*`max_hp` must be at least 1/),
  ]);
  const phases = '    phases: [{ threshold: 100 }, { threshold: half }, { threshold: 20 }]\n';
  expect(said(OGRE + phases)).toEqual([expect.stringMatching(/phase 2: `threshold` must be a n/)]);
});

test('phases by themselves name each state and minion that they leave undefined', () => {
  const text = `name: Hydra
phases:
  - { threshold: 100, hp: 8, beads: { red: 1 }, states: [lurk, bite] }
  - { threshold: 40, states: [thrash], on_enter: { action: summon, minion: spare_head } }
`;
  for (const name of ['lurk', 'bite', 'thrash', 'spare_head']) {
    expect(said(text)).toContainEqual(expect.stringMatching(`error Hydra: no .*\`${name}\``));
  }
});

test('a step that names nobody or no action is warned of', () => {
  const file = bytes(
    DUEL.replace('actor: ana, action: power-attack', 'actor: anna, action: atack'),
  );
  expect(placed(readSituation('duel.yaml', file, shipped).problems)).toEqual([
    '16:14 warning step 1: no hero `anna`; did you mean `ana`?',
    '16:28 warning step 1: no action `atack`; did you mean `attack`?',
  ]);
});

test('an unknown key is a warning, and is kept beside the value', () => {
  const { value, kept, problems } = readPack('p.yaml', bytes(`${OGRE}    Lore: { age: 90 }\n`));
  expect(problems.map(({ severity }) => severity)).toEqual(['warning']);
  expect(kept.monsters[0].Lore).toEqual({ age: 90 });
  expect(value).toEqual(readPack('p.yaml', bytes(OGRE)).value);
});

test('an id given twice in a pack is an error at the second', () => {
  expect(said(OGRE + OGRE.replace('monsters:\n', ''))).toEqual([
    expect.stringMatching(/^18:5 error there is already a monster `café-ogre` earlier/),
  ]);
});

test('a reference that could mean two ids is not guessed', () => {
  const twin = '      club-swing: { transitions: { red: doze, blue: doze } }\n';
  const text = OGRE.replace('red: club_swing', 'red: ClubSwing') + twin;
  expect(said(text)).toContainEqual(expect.stringMatching(/^9:29 error .*`ClubSwing`/));
});

test('tabs that could nest in two ways are refused', () => {
  const { problems } = readDocument('t.yaml', bytes('a:\n  b:\n\tc: 1\n'), z.unknown());
  expect(placed(problems)).toEqual([expect.stringMatching(/^3:1 error tabs/)]);
});

test('a misspelt expectation is warned of and stays, so that it fails', () => {
  const file = bytes(DUEL.replace('outcome: null', 'outcom: victory'));
  const { value, problems } = readSituation('duel.yaml', file, shipped);
  expect(placed(problems)).toEqual([expect.stringMatching(/^20:3 warning .*mean `outcome`/)]);
  expect(value.expect.outcom).toBe('victory');
});

test('keys that mean something to JavaScript stay data', () => {
  const text = `${OGRE}    __proto__: { minion: swarm }\n    constructor: { prototype: { x: 1 } }\n`;
  const { value, kept, problems } = readPack('p.yaml', bytes(text));
  expect(problems.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(value.monsters[0].minion).toBeUndefined();
  expect(Object.keys(kept.monsters[0])).toContain('__proto__');
  expect(said(OGRE.replaceAll('club_swing', 'constructor'))).toEqual([]);
  expect(said(OGRE.replaceAll('club_swing', '__proto__'))).toContainEqual(
    expect.stringMatching(/^10:7 error .*cannot have an entry named `__proto__`/),
  );
});

describe('one clear error refuses', () => {
  const laughs = Array.from({ length: 12 }, (_, level) => {
    const item = level === 0 ? 'x' : `*a${level - 1}`;
    return `a${level}: &a${level} [${Array(9).fill(item).join(', ')}]`;
  });
  const chain = Array.from({ length: 99 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}]`);

  test.each([
    ['an empty file', '', /is empty/],
    ['a file of comments', '# soon\n', /is empty/],
    ['a picture', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /a picture/],
    ['binary data', Buffer.from([1, 2, 0, 0, 3, 4, 200, 9]), /binary/],
    ['XML', '<?xml version="1.0"?><map/>', /XML/],
    ['prose', 'Dear diary', /holds no content/],
    ['a misspelt list', 'monstres: []', /did you mean `monsters`/],
    ['a situation', DUEL, /a situation/],
    ['a file that is too large', Buffer.alloc(FILE_LIMITS.contentBytes + 1, 'a'), /limit is 10 MB/],
    ['deep brackets', '['.repeat(1_000_000), /64 deep/],
    ['deep lists', '- '.repeat(100_000), /64 deep/],
    ['depth made of aliases', ['a0: &a0 x', ...chain].join('\n'), /64 deep/],
    ['aliases that multiply', laughs.join('\n'), /aliases stand for more than/],
    [
      'a map that is too tall',
      CELLAR.replace("      - '.#..'\n", '      - ....\n'.repeat(256)),
      /256/,
    ],
    ['a map that is too wide', CELLAR.replace(/- '.*'/g, `- ${'.'.repeat(257)}`), /256/],
  ])('%s', (_what, text, cause) => {
    const errors = check(text).problems.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
  });
});

test('the list of problems is cut off, and says so', () => {
  const { value, problems } = readDocument('n.yaml', bytes('- x\n'.repeat(999)), z.array(z.int()));
  expect(value).toBeNull();
  expect(problems).toHaveLength(FILE_LIMITS.problems + 1);
  expect(problems.at(-1).message).toMatch(/more problems/);
});

test('a rule over several values is placed too', () => {
  const span = z
    .object({ from: z.int(), to: z.int() })
    .refine(({ from, to }) => from <= to, { path: ['to'], error: 'it lies before `from`' });
  expect(placed(readDocument('s.yaml', bytes('From: 5\nTo: 2'), span).problems)).toEqual([
    '2:5 error `to` cannot be `2`: it lies before `from`',
  ]);
});
