import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readImport } from '#shared/games/battle/import/import-file';
import { readSituation } from '#shared/games/battle/import/situation-file';
import { writeHeroFile } from '#shared/games/battle/import/hero-file';
import { runSituation } from '#shared/games/battle';
import { bytes, CELLAR, check, DUEL, OGRE, shipped } from './fixtures';

const HEROES = Buffer.from(writeHeroFile(shipped.heroes.slice(0, 1))).toString();
const BOSS = JSON.stringify({
  monsters: [shipped.monsters.find(({ phases }) => phases.length > 1)],
  scenarios: shipped.scenarios.slice(0, 1),
});
const RUNS = { seed: 20, numRuns: 250 };

function problemsOf(sample, file) {
  if (sample === HEROES) return readImport('pack.yaml', file, shipped).problems;
  if (sample !== DUEL) return check(file).problems;
  const { value, problems } = readSituation('pack.yaml', file, shipped);
  if (value) runSituation(value, shipped);
  else expect(problems.map(({ severity }) => severity)).toContain('error');
  return problems;
}

function expectClear(sample, text) {
  const lines = text.toString().split(/\r\n?|\n/).length;
  for (const { file, line, column, message } of problemsOf(sample, bytes(text))) {
    expect(file).toBe('pack.yaml');
    expect(line >= 1 && line <= lines && column >= 1).toBe(true);
    expect(message).not.toMatch(/undefined|\[object|NaN|Invalid|received|Too (small|big)|\n/);
  }
}

const samples = fc.constantFrom(OGRE, CELLAR, DUEL, HEROES, BOSS);

test('slips of typing give only clear problems', () => {
  const typed = fc.constantFrom(...'\n\t :-[]{},"\'#&*!|>%@?~0x', '', '<<: ', '\n---\n');
  const slips = fc.array(fc.tuple(fc.nat(9999), fc.nat(6), typed), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(samples, slips, (sample, edits) => {
      const text = edits.reduce((before, [place, cut, insert]) => {
        const at = place % before.length;
        return before.slice(0, at) + insert + before.slice(at + cut);
      }, sample);
      expectClear(sample, text);
    }),
    RUNS,
  );
});

const slotsOf = (holder) =>
  typeof holder === 'object' && holder !== null
    ? Object.keys(holder).flatMap((key) => [[holder, key], ...slotsOf(holder[key])])
    : [];

test('a wrong value anywhere gives only clear problems', () => {
  const wrong = fc.oneof(
    fc.constantFrom(undefined, null, '', -1, 0, 255, 0.5, 'constructor', '__proto__', [], {}, [[]]),
    fc.jsonValue({ maxDepth: 2 }),
  );
  fc.assert(
    fc.property(samples, fc.nat(), wrong, (sample, place, value) => {
      const data = parse(sample);
      const slots = slotsOf(data);
      const [holder, key] = slots[place % slots.length];
      holder[key] = value;
      expectClear(sample, JSON.stringify(data, null, 1));
    }),
    RUNS,
  );
});

test('random bytes are refused', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (file) => {
      expect(check(file).problems.map(({ severity }) => severity)).toContain('error');
    }),
    RUNS,
  );
});
