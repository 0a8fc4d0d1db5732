import { expect, test } from 'vitest';
import { contentDials } from '../../../renderer/balance/inquiry/dials';
import { findModel } from '../../../shared/editing';
import {
  changedContent,
  describeVerdict,
  estimateOf,
  INQUIRIES,
  Ledger,
  prepareStudy,
  settledPicks,
  verdictOf,
} from '../../../shared/simulation';
import { shippedContent } from '../../support/content';

const GAMES = INQUIRIES.map((inquiry) => [
  inquiry.game,
  inquiry,
  shippedContent(findModel(inquiry.game)),
]);

test.each(GAMES)(
  'every dial of %s stands within its range, and takes each end of it',
  (game, inquiry, content) => {
    const dials = contentDials(inquiry, content);
    expect(new Set(dials.map(({ key }) => key)).size).toBe(dials.length);
    const faults = dials.flatMap((dial) => {
      const values =
        'choices' in dial ? dial.choices.map(({ value }) => value) : dial.range(Infinity);
      const fits =
        'choices' in dial
          ? values.includes(dial.value)
          : values[0] <= dial.value && dial.value <= values[1];
      const refusals = values.flatMap(
        (value) =>
          changedContent({ game, content, changes: [{ ...dial.place, value }] }).reason ?? [],
      );
      return fits ? refusals : [...refusals, `${dial.key} is ${dial.value}`];
    });
    expect(faults).toEqual([]);
  },
);

test.each(GAMES)(
  'every choice of %s’s set-up can begin, and one that is gone falls back',
  (game, inquiry, content) => {
    const usual = settledPicks(inquiry, content, {});
    for (const { key, choices } of inquiry.fields(content, usual)) {
      expect(settledPicks(inquiry, content, { [key]: 'gone' })).toEqual(usual);
      for (const { value } of choices) {
        const picks = settledPicks(inquiry, content, { [key]: String(value) });
        expect(picks[key]).toBe(value);
        expect(prepareStudy({ game, content, plan: inquiry.planOf(picks) }).reason).toBeUndefined();
        expect(inquiry.measures(new Ledger().tally(), content, picks)[0].runs).toBe(0);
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
