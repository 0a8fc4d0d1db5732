import { expect, test } from 'vitest';
import { formulaHelp } from '#renderer/games/battle/editors/formula-help';
import { answersIn, fillPick, firstAnswers } from '#renderer/workshop/fields/formula-picks';
import { cookbookContent as content } from '#tests/support/recipes';

const value = content.monsters.find(({ id }) => id === 'drake');
const open = {
  ref: { game: 'battle', kind: 'monsters', id: 'drake' },
  value,
  content,
  lastValid: null,
};
const helpFor = (isTest) => formulaHelp(open, ['states', 'bite', 'if'], isTest);

test.each([true, false])(
  'every pick gives a formula that is valid and read back as that pick (a test: %s)',
  (isTest) => {
    const { picks, describe } = helpFor(isTest);
    for (const pick of picks) {
      const last = pick.blanks.map(({ options }) => options?.at(-1).value ?? 12);
      for (const answers of [firstAnswers(pick), last]) {
        const text = fillPick(pick, answers);
        expect(describe(text), text).not.toBeNull();
        expect(
          picks.filter((each) => answersIn(each, text)),
          text,
        ).toEqual([pick]);
        expect(answersIn(pick, text)).toEqual(answers);
      }
    }
  },
);

test.each(['self.hp <= boss.max_hp / 2', "stacks(self, 'gone')", 'rotation >= 2 + 1'])(
  '%s is left as text, which no pick may rewrite',
  (text) => {
    expect(helpFor(true).picks.filter((pick) => answersIn(pick, text))).toEqual([]);
  },
);

test.each([
  ['', 'stacks', 'rage'],
  ['target.', 'will', 'self'],
  ['stacks(', 'self', 'margin'],
  ["stacks(self, '", 'rage', 'pillar'],
  ["1 + count('", 'pillar', 'rage'],
  ["not broken('", 'tail', 'rage'],
  ["arc(target, self) == '", 'rear', 'tail'],
  ['self.hp > 1 ', 'and', 'self'],
  ['self.hp > 1 and ', 'self', 'or'],
])('after "%s" comes %s, and not %s', (before, offered, withheld) => {
  const words = helpFor(true)
    .wordsAfter(before)
    .map(({ word }) => word);
  expect(words).toContain(offered);
  expect(words).not.toContain(withheld);
});
