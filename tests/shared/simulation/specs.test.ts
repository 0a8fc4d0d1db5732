import { expect, test } from 'vitest';
import { loadParts } from '#shared/games/catalog';
import {
  contentWith,
  planStudy,
  describeVerdict,
  estimateOf,
  TallyBuilder,
  prepareStudy,
  settledPicks,
  verdictOf,
} from '#shared/simulation';
import { shippedContent } from '#tests/support/content';
import { findModel } from '#electron/host/catalog';

const GAMES = (await loadParts('simulation')).map((spec) => [
  spec.game,
  spec,
  shippedContent(findModel(spec.game)),
]);

test.each(GAMES)(
  'every dial of %s stands within its range, and takes each end of it',
  (_game, spec, content) => {
    const dials = spec.parameters(content, settledPicks(spec, content, {}));
    expect(new Set(dials.map(({ key }) => key)).size).toBe(dials.length);
    const faults = dials.flatMap((dial) => {
      const values =
        'choices' in dial ? dial.choices.map(({ value }) => value) : dial.range(10_000);
      const fits =
        'choices' in dial
          ? values.includes(dial.value)
          : values[0] <= dial.value && dial.value <= values[1];
      const refusals = values.flatMap(
        (value) => contentWith(spec, content, [{ ...dial.place, value }]).reason ?? [],
      );
      return fits ? refusals : [...refusals, `${dial.key} is ${dial.value}`];
    });
    expect(faults).toEqual([]);
  },
);

test.each(GAMES)(
  'every choice of %s’s set-up can begin, and one that is gone falls back',
  (game, spec, content) => {
    const usual = settledPicks(spec, content, {});
    for (const { key, choices } of spec.fields(content, usual)) {
      expect(settledPicks(spec, content, { [key]: 'gone' })).toEqual(usual);
      for (const { value } of choices) {
        const picks = settledPicks(spec, content, { [key]: String(value) });
        expect(picks[key]).toBe(value);
        expect(
          prepareStudy(spec, { content, ...planStudy(spec, content, picks) }).reason,
        ).toBeUndefined();
        expect(spec.measures(new TallyBuilder().tally(), content, picks)[0].runs).toBe(0);
      }
    }
  },
);

test.each([
  [70, 100, 'met'],
  [55, 100, 'unclear'],
  [550, 1000, 'missed'],
  [0, 0, null],
])('%i wins in %i runs against an aim of 60 to 85%% is %s', (wins, runs, verdict) => {
  expect(verdictOf({ ...estimateOf({ wins, runs }), aim: [0.6, 0.85] })).toBe(verdict);
});

test('a rate that may be off by chance is not called off target', () => {
  const words = (wins, runs) =>
    describeVerdict({ ...estimateOf({ wins, runs }), aim: [0.6, 0.85] });
  expect(words(55, 100)).toBe('Too few runs to tell. Target: 60% to 85%');
  expect(words(550, 1000)).toBe('Off target: 60% to 85%');
});
