import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  differenceOf,
  estimateOf,
  TallyBuilder,
  medianOf,
  mergeTallies,
  rowsOf,
  runSeed,
  SAMPLES,
  spreadValues,
  tuneToTarget,
  writeCsv,
} from '#shared/simulation';

const rounded = (values) => values.map((value) => Number(value.toFixed(4)));

describe('intervals', () => {
  test.each([
    [81, 263, [0.2553, 0.3662]],
    [15, 148, [0.0624, 0.1605]],
    [0, 20, [0, 0.1611]],
    [1, 29, [0.0061, 0.1718]],
    [20, 20, [0.8389, 1]],
    [0, 0, [0, 1]],
  ])('%i wins in %i runs give the Wilson interval', (wins, runs, interval) => {
    expect(rounded(estimateOf({ wins, runs }).interval)).toEqual(interval);
  });

  test('a difference is clear only if its interval leaves out zero', () => {
    const of = (wins, runs) => estimateOf({ wins, runs });
    const wide = differenceOf(of(48, 80), of(56, 70));
    expect(rounded([wide.change, ...wide.interval])).toEqual([0.2, 0.0524, 0.3339]);
    expect(wide.clear).toBe(true);
    expect(differenceOf(of(56, 70), of(48, 80)).clear).toBe(true);
    expect(differenceOf(of(5, 10), of(7, 10)).clear).toBe(false);
  });
});

test('the median of a histogram is the median of its runs', () => {
  const property = fc.property(fc.array(fc.nat(12), { minLength: 1 }), (values) => {
    const sorted = values.toSorted((a, b) => a - b);
    const histogram = [...Map.groupBy(sorted, (value) => value)].map(([v, all]) => [v, all.length]);
    const middle = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
    expect(medianOf(histogram)).toBe(middle);
  });
  fc.assert(property, { seed: 1 });
});

test('no two runs of a study share a seed, and neighbouring studies share none', () => {
  const seeds = [1, 2].flatMap((seed) => Array.from({ length: 5000 }, (_, i) => runSeed(seed, i)));
  expect(new Set(seeds).size).toBe(seeds.length);
});

describe('tallies', () => {
  test('they merge to the same text however runs are shared out and ordered', () => {
    const run = fc.record({ won: fc.boolean(), key: fc.string({ maxLength: 1 }), part: fc.nat(3) });
    const property = fc.property(fc.array(run, { size: 'medium' }), (runs) => {
      const [whole, ...parts] = Array.from({ length: 5 }, () => new TallyBuilder());
      runs.forEach(({ won, key, part }, index) => {
        for (const ledger of [whole, parts[part]]) {
          ledger.addRun(index, won ? 'victory' : 'defeat', won);
          ledger.count('table', key, index);
        }
      });
      const merged = mergeTallies(parts.toReversed().map((part) => part.tally()));
      expect(JSON.stringify(merged)).toBe(JSON.stringify(whole.tally()));
    });
    fc.assert(property, { seed: 1 });
  });

  test('only the first few runs of an ending are kept', () => {
    const ledger = new TallyBuilder();
    for (let index = 999; index >= 0; index--) ledger.addRun(index, 'victory', true);
    expect(ledger.tally().samples.victory).toEqual([...Array(SAMPLES).keys()]);
  });

  test('any word can be a key', () => {
    const ledger = new TallyBuilder();
    ledger.count('t', '__proto__', 2);
    ledger.count('t', 'constructor');
    const tally = JSON.parse(JSON.stringify(mergeTallies([ledger.tally(), ledger.tally()])));
    expect([...rowsOf(tally, 't')].flat()).toEqual(['__proto__', 4, 'constructor', 2]);
    expect(rowsOf(tally, 'toString').size).toBe(0);
  });
});

describe('tuning', () => {
  const tune = (rateOf, target, current = 10) =>
    tuneToTarget({
      from: 1,
      to: 100,
      current,
      target,
      runs: 1000,
      estimate: async (probes) =>
        probes.map(({ value }) =>
          estimateOf({ wins: Math.round(1000 * rateOf(value)), runs: 1000 }),
        ),
    });

  test.each([
    ['falls', (value) => 1 - value / 100, 37],
    ['rises', (value) => value / 100, 63],
  ])('it finds the value in few steps where the rate %s', async (_, rateOf, value) => {
    const { verdict, best, probes } = await tune(rateOf, 0.63);
    expect([verdict, best.value]).toEqual(['reached', value]);
    expect(probes.length).toBeLessThanOrEqual(11);
  });

  test('of two crossings it takes the one nearer to the present value', async () => {
    const hill = (value) => 1 - Math.abs(value - 50) / 50;
    expect((await tune(hill, 0.6, 10)).best.value).toBe(30);
    expect((await tune(hill, 0.6, 90)).best.value).toBe(70);
  });

  test('it says when the rate jumps over the target', async () => {
    const { verdict, probes } = await tune((value) => (value < 42 ? 0.9 : 0.2), 0.6);
    expect(verdict).toBe('between');
    expect(probes.map(({ value }) => value)).toEqual(expect.arrayContaining([41, 42]));
  });

  test('it says when the target is out of reach, and leaves an idle number alone', async () => {
    const { verdict, best } = await tune(() => 0.9, 0.5);
    expect([verdict, best.value]).toEqual(['out-of-reach', 10]);
  });

  test('a sweep keeps both ends and its most steps', () => {
    expect(spreadValues(6, 9, 16)).toEqual([6, 7, 8, 9]);
    expect(spreadValues(1, 12, 4)).toEqual([1, 5, 9, 12]);
    expect(spreadValues(3, 3, 16)).toEqual([3]);
  });
});

test('in CSV, text cannot become a formula or leave its cell, and numbers stay numbers', () => {
  const row = ['=1+1', ' @x', '-2', '\tx', 'a,"b"\nc', 'x;=y', '竜', -2, 1 / 3, null];
  expect(writeCsv([row])).toBe(
    `\uFEFF'=1+1,' @x,'-2,"'\tx","a,""b""\nc","x;=y",竜,-2,0.333333,\r\n`,
  );
});
