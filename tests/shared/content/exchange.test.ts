import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readImport } from '#shared/games/battle/import/import-file';
import { readMatchFile, safeFileName, writeMatchFile } from '#shared/content';
import { writeHeroFile } from '#shared/games/battle/import/hero-file';
import { battleModule } from '#shared/games/battle';
import { buildSchema } from '#shared/games/battle/schema';
import { modules } from '#electron/host/catalog';
import { bytes, check, DUEL, OGRE, placed, playedMatch, shipped } from './fixtures';

const textOf = (file) => Buffer.from(file).toString();
const matchIn = (file) => readMatchFile('file', bytes(file), modules);
const imported = (file) => readImport('file', bytes(file), shipped);

describe('an exported match', () => {
  const written = textOf(writeMatchFile(playedMatch()));
  const altered = (change) => {
    const match = playedMatch();
    change(match);
    return readMatchFile('m.json', writeMatchFile(match), modules);
  };

  test('comes back as it was, also after an editor has saved it', () => {
    const resaved = `\ufeff${JSON.stringify(JSON.parse(written), null, 2)}`.replaceAll(
      '\n',
      '\r\n',
    );
    for (const file of [written, Buffer.from(resaved, 'utf16le')]) {
      const { value, problems } = matchIn(file);
      expect({ value, problems }).toEqual({ value: playedMatch(), problems: [] });
    }
  });

  test('takes its position from the replay, not from the stored snapshot', () => {
    const { value, verified } = altered(({ snapshot }) => (snapshot.state.creatures[0].hp = 99));
    expect(verified).toBe(true);
    expect(value.snapshot).toEqual(playedMatch().snapshot);
  });

  test('names the line of the first entry that does not hold', () => {
    const { value, problems } = altered(({ journal }) => (journal.entries[2].hash = '0'));
    expect(value).toBeNull();
    expect(placed(problems)).toEqual([expect.stringMatching(/^5:1 error entry 2 .*not replay/)]);
  });

  test.each([
    ['altered content', (m) => (m.content.monsters[0].name = 'X'), /`content` is missing or alt/],
    ['no entries', (m) => (m.journal.entries = []), /`journal.entries`/],
    ['an unknown game', (m) => (m.journal.header.game = 'chess'), /no game `chess`/],
    ['newer rules', (m) => (m.journal.header.rulesVersion = 999), /newer .*rules version 999/],
    ['a newer journal', (m) => (m.journal.header.format = 9), /newer .*journal format 9/],
  ])('is refused with %s', (_what, change, cause) => {
    expect(altered(change)).toMatchObject({
      value: null,
      problems: [{ severity: 'error', message: expect.stringMatching(cause) }],
    });
  });

  test('of a newer format is refused by name, whatever else has changed', () => {
    const { problems } = matchIn('{"format":"beadwheel-match","version":2}');
    expect(problems[0].message).toMatch(/newer Beadwheel .*file format 2/);
  });

  test('that is cut short says so', () => {
    expect(matchIn(written.slice(0, 2000)).problems[0].message).toMatch(/cut short/);
  });

  test('from older rules keeps its snapshot and events, unverified', ({ onTestFinished }) => {
    const match = playedMatch();
    match.journal.entries[2].hash = 'of other rules';
    battleModule.rulesVersion++;
    onTestFinished(() => void battleModule.rulesVersion--);
    expect(readMatchFile('m.json', writeMatchFile(match), modules)).toMatchObject({
      value: JSON.parse(JSON.stringify(match)),
      verified: false,
      problems: [{ severity: 'warning' }],
    });
  });
});

describe('a hero file', () => {
  const build = buildSchema.parse(shipped.heroes[0]);
  const written = textOf(writeHeroFile([build]));

  test('brings back any name and description', () => {
    const awkward = fc.constantFrom('null', '007', 'a: b # c', '“Q”', 'a\u00a0b', '竜\n```\nx');
    const description = fc.oneof(awkward, fc.string({ unit: 'binary' })).map((s) => s.trim());
    const name = fc.constantFrom('null', '007', 'No', '“Q”', "d'Arc: #1", 'Žluť\u00a0竜', '- x');
    fc.assert(
      fc.property(fc.record({ name, description }), (words) => {
        const hero = { ...build, ...words };
        expect(imported(writeHeroFile([hero]))).toMatchObject({ heroes: [hero], problems: [] });
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  test('is a pack too, even when two heroes share a name', () => {
    const { pack, problems } = check(writeHeroFile([build, build]));
    expect(problems).toEqual([]);
    expect(new Set(pack.heroes.map(({ id }) => id)).size).toBe(2);
  });

  test('needs no ids, and may spell its gear loosely', () => {
    const loose = written
      .replace(/id: .*\n +/, '')
      .replace(/(class|weapon): .*/g, (s) => s.toUpperCase());
    expect(imported(loose)).toEqual({ heroes: [build], problems: [] });
  });

  test('with an illegal build imports nobody, and names the line', () => {
    const text = textOf(writeHeroFile([build, { ...build, gear: { weapon: 'spoon' } }]));
    const line = text.split('\n').findIndex((each) => each.includes('spoon')) + 1;
    expect(imported(text)).toMatchObject({
      heroes: [],
      problems: [{ line, message: expect.stringContaining('spoon') }],
    });
  });
});

test.each([
  ['a situation', DUEL, /this is a situation/],
  ['monsters', OGRE, /holds monsters/],
  ['other JSON', '{"compilerOptions":{}}', /nothing that Beadwheel knows/],
  ['a PDF', '%PDF-1.7', /a PDF document/],
])('importing %s says what the file is', (_what, text, cause) => {
  expect(imported(text)).toMatchObject({
    heroes: [],
    problems: [{ severity: 'error', message: expect.stringMatching(cause) }],
  });
});

test.each([
  ['Žluťoučký 竜', 'Žluťoučký 竜.json'],
  ['../../etc/passwd', 'etc passwd.json'],
  ['C:\\a|b?\n', 'C a b.json'],
  ['nul', '_nul.json'],
  [' ... ', 'untitled.json'],
  ['竜'.repeat(120), `${'竜'.repeat(66)}.json`],
])('%j is saved under a safe name', (name, expected) => {
  expect(safeFileName(name, 'json')).toBe(expected);
});
