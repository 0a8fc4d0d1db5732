import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readSituation } from '#shared/games/battle/import/situation-file';
import { bytes, CELLAR, check, DUEL, OGRE, shipped } from './fixtures';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const indentWith = (text, unit) => text.replace(/^(?: {2})+/gm, (s) => unit.repeat(s.length / 2));

describe('a monster reads the same', () => {
  const clean = check(OGRE);
  const [monster] = parse(OGRE).monsters;

  test('when it is clean', () => {
    expect(clean.problems).toEqual([]);
    expect(clean.pack.monsters).toMatchObject([{ ...monster, id: 'café-ogre' }]);
  });

  test.each(
    Object.entries({
      'with a byte-order mark': `\ufeff${OGRE}`,
      'in UTF-16': utf16(`\ufeff${OGRE}`),
      'in UTF-16 without a mark': utf16(OGRE),
      'in big-endian UTF-16': utf16(`\ufeff${OGRE}`).swap16(),
      'in big-endian UTF-16 without a mark': utf16(OGRE).swap16(),
      'in Windows-1252': Buffer.from(OGRE, 'latin1'),
      'with CRLF': OGRE.replaceAll('\n', '\r\n'),
      'with CR': OGRE.replaceAll('\n', '\r'),
      'with Ctrl-Z at its end': `${OGRE}\x1a`,
      'with non-breaking spaces': OGRE.replaceAll(' ', '\u00a0'),
      'with stray spaces': OGRE.replaceAll(':', ' :  ').replaceAll('\n', ' \t\n'),
      'indented with tabs': indentWith(OGRE, '\t'),
      'inside a code fence': `\`\`\`yaml\n${OGRE}\`\`\`\n`,
      'with keys in capitals': OGRE.replace(/\w+:/g, (key) => key.toUpperCase()),
      'with keys in camel case': OGRE.replace(/_(\w)(?=\w*:)/g, (_, c) => c.toUpperCase()),
      'with keys as words': OGRE.replace('wheel_cost', 'Wheel Cost'),
      'with hyphens in keys': OGRE.replace('wheel_cost', 'wheel-cost'),
      'with keywords in capitals': OGRE.replace(/heavy|cone|slowed|stunned/g, (w) =>
        w.toUpperCase(),
      ),
      'with references spelled loosely': OGRE.replaceAll(': club_swing', ': " Club-Swing"'),
      'with quoted numbers': OGRE.replace(/: (\d+)/g, ': " $1 "'),
      'with curly quotes': OGRE.replace('cone 2', '“cone 2”'),
      'with yes for true': OGRE.replace('true', 'Yes'),
      'with no space after a colon': OGRE.replace('red: 2, blue: 1', 'red:2,blue:1'),
      'with empty values': `${OGRE}    phases:\n    description:\n    aura: ~\n    icon: ''\n`,
      'with one item for a list': OGRE.replace(/\[(\w+)\]/g, '$1'),
      'with an anchor and a merge key': `common: &big { hp: 1, Damage: 9, wheel_cost: 3 }\n${OGRE}`
        .replace('hp: 1, ', '')
        .replace('        wheel_cost: 3', '        <<: *big'),
      'as JSON': JSON.stringify(parse(OGRE), null, '\t'),
      'as JSON with a comment': `// mine\n${JSON.stringify(parse(OGRE))}`,
      'by itself': JSON.stringify(monster),
      'in a bare list': JSON.stringify([monster]),
      'under a singular key': JSON.stringify({ monster }),
    }),
  )('%s', (_form, text) => {
    expect(check(text)).toEqual(clean);
  });
});

describe('a map reads the same', () => {
  const clean = check(CELLAR);

  test('and keeps the letter case of its legend', () => {
    expect(clean.problems).toEqual([]);
    expect(clean.pack.maps).toMatchObject(parse(CELLAR).maps);
  });

  test.each(
    Object.entries({
      'with x and y for a point': CELLAR.replace('[[3, 1]]', '[{ Y: 1, X: 3 }]'),
      'with one point for a list': CELLAR.replace('[[3, 1]]', '[3, 1]'),
      'with a point as text': CELLAR.replace('[[3, 1]]', '["3, 1"]'),
      'with its rows as a block': CELLAR.replace('rows:', 'rows: |').replace(/- '(.*)'/g, '$1'),
      'with loose terrain ids': CELLAR.replace('[full-cover]', 'Full_Cover')
        .replace('trap', 'TRAP')
        .replace('stun', 'Stun'),
      'by itself': JSON.stringify(parse(CELLAR).maps[0]),
    }),
  )('%s', (_form, text) => {
    expect(check(text)).toEqual(clean);
  });
});

test('a space may be a legend character', () => {
  const { pack, problems } = check(CELLAR.replace('.#..', '. ..').replace("'#'", "' '"));
  expect(problems).toEqual([]);
  expect(pack.maps[0].legend[' ']).toEqual(['full-cover']);
});

test('several documents in one file are all read', () => {
  const { pack, problems } = check(`---\n${OGRE}---\n${CELLAR}---\n`);
  expect(problems).toEqual([]);
  expect([pack.monsters.length, pack.maps.length]).toEqual([1, 1]);
});

test('each shipped item is told by its keys when it stands alone', () => {
  for (const [kind, items] of Object.entries(shipped).filter(([key]) => key !== 'rules')) {
    if (items.length > 0) expect(check(JSON.stringify(items)).pack[kind]).toEqual(items);
  }
});

test('a number is text as typed where text is wanted', () => {
  expect(check(OGRE.replace('Café Ogre', '007')).pack.monsters[0].name).toBe('007');
});

test('Windows-1252 keeps its own letters', () => {
  const file = Buffer.from(OGRE.replace('Café', '\x8aef\x92s'), 'latin1');
  expect(check(file).pack.monsters[0].name).toBe('Šef’s Ogre');
});

test('a situation reads the same in capitals and with loose ids', () => {
  const loose = DUEL.replace(/\w+:/g, (key) => key.toUpperCase())
    .replace('ACTOR: ana', 'ACTOR: Ana')
    .replace('power-attack', 'Power_Attack')
    .replace('TARGET: old-post', 'TARGET: " Old Post "')
    .replace('NEXT: ana', 'NEXT: ANA')
    .replace('PROMPT: action', 'PROMPT: Action')
    .replace('[ana]', 'Ana')
    .replace(
      'HP: 7, AT: [1, 0], STATE: stand_still',
      'HP: "7", AT: {x: 1, y: 0}, STATE: Stand Still',
    )
    .replace('false', 'no');
  const { value, problems } = readSituation('duel.yaml', bytes(loose), shipped);
  expect(problems).toEqual([]);
  expect(value).toEqual(readSituation('duel.yaml', bytes(DUEL), shipped).value);
  expect(value.expect).toEqual(parse(DUEL).expect);
});
