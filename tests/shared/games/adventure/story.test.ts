import { expect, test } from 'vitest';
import { Outing, storyOf } from '#tests/support/adventure';

const go = (text, to, more = {}) => ({ text, result: { to }, ...more });
const LEAVE = go('Leave', 'won');
const begin = (...events) => new Outing(storyOf(events));
const labels = (outing) => outing.view.options.map(({ label }) => label);

test('a check is d20 plus ability, skill and luck against its difficulty, with a branch for each result', () => {
  const check = { difficulty: 15, failure: { to: 'lost' } };
  const climb = (die) => {
    const choices = [go('Climb', 'won', { feature: 'feat-of-strength', check })];
    const outing = begin({ id: 'cliff', gives: ['tooth'], choices }).load([die, 20]);
    expect(outing.option('Climb').detail).toBe('Hild, Feat of Strength · +7 against 15, 65%');
    outing.press('Climb');
    return [outing.view.scene.id, outing.console.find(({ kind }) => kind === 'check').text];
  };
  const sum = (die) => `Hild, Feat of Strength: d20 [${die}] +4 strength +2 skill +1 Lucky tooth`;
  expect(climb(8)).toEqual(['won', `${sum(8)} = 15 against 15, success.`]);
  expect(climb(7)).toEqual(['lost', `${sum(7)} = 14 against 15, failure.`]);
});

test('what a flag hides is in no view and no event until the flag is set', () => {
  const outing = begin(
    {
      id: 'door',
      lines: [{ text: 'A SECRET line.', if: ['told'] }],
      choices: [
        { text: 'Ask', result: { sets: ['told'] } },
        go('Use the SECRET', 'vault', { if: ['told'] }),
        LEAVE,
      ],
    },
    { id: 'vault', name: 'The SECRET vault', choices: [LEAVE] },
  );
  expect(JSON.stringify([outing.view, outing.events])).not.toMatch(/SECRET|vault/);
  const hidden = { type: 'choose', event: 'door', choice: 1 };
  expect(() => outing.play(hidden)).toThrow('That is not one of the choices.');
  outing.press('Ask');
  expect(labels(outing)).toEqual(['Use the SECRET', 'Leave']);
});

test('a choice that needs an item, or a feature that is spent, says so', () => {
  const read = (text) => ({ text, feature: 'comprehend-languages', result: {} });
  const choices = [go('Climb', 'won', { item: 'rope' }), read('One'), read('Two'), read('Three')];
  const outing = begin({
    id: 'wall',
    choices: [...choices, { text: 'Nap', result: { rests: true } }, LEAVE],
  });
  outing.press('One');
  outing.press('Two');
  expect(outing.option('Climb').reason).toBe('Needs: Rope.');
  expect(() => outing.press('Three')).toThrow(
    'Comprehend Languages is spent until the party rests.',
  );
  outing.press('Nap');
  expect(outing.option('Three').reason).toBeNull();
});

test('an event takes effect once, and a failed check cannot be tried again', () => {
  const check = { difficulty: 40, failure: {} };
  const choices = [
    go('Out', 'yard'),
    go('Pick', 'won', { feature: 'light-fingers', check }),
    LEAVE,
  ];
  const outing = begin(
    { id: 'hall', gives: ['salve', 'salve'], again: 'The hall again.', choices },
    { id: 'yard', choices: [go('In', 'hall')] },
  );
  for (const label of ['Pick', 'Out', 'In']) outing.press(label);
  expect(outing.console[0].text).toBe('Gained: Salve × 2.');
  expect(outing.console.at(-1).text).toBe('The hall again.');
  expect(outing.view.items).toMatchObject([{ id: 'salve', count: 2 }]);
  expect(labels(outing)).toEqual(['Out', 'Leave']);
});

test('a second click on a choice does not choose at the next event', () => {
  const outing = begin({ id: 'one', choices: [go('On', 'two')] }, { id: 'two', choices: [LEAVE] });
  const { input } = outing.option('On');
  outing.play(input);
  expect(() => outing.play(input)).toThrow('The story has moved on.');
});

test('the story can hurt but not fell a hero, and a remedy can be used on the road', () => {
  const outing = begin({ id: 'fall', hurts: '99', gives: ['bread'], choices: [LEAVE] });
  outing.load([4, 6]).press('Use: Bread', 'wizard');
  expect(outing.view.heroes.map(({ hp }) => hp)).toEqual([1, 1, 1, 7]);
  expect(outing.console.map(({ text }) => text).slice(1)).toEqual([
    'Each hero loses 99 HP.',
    'Gone: Bread.',
    'Odo regains 6 HP (Bread, 1d6+2 [4]).',
  ]);
  expect(labels(outing)).toEqual(['Leave']);
});

test('flags decide who is in an encounter, and whether it is an ambush', () => {
  const foes = [{ monster: 'ape' }, { monster: 'crocodile', unless: ['kind'] }];
  const encounter = { foes, opening: 'ambush', warned_by: ['kind'], victory: { to: 'won' } };
  const meet = (sets) => begin({ id: 'ford', sets, encounter }).play({ type: 'fight' })[0];
  expect(meet([])).toMatchObject({ opening: 'ambush', monsters: [{}, {}] });
  expect(meet(['kind'])).toMatchObject({ opening: 'even', monsters: [{ kind: 'ape' }] });
});

test('an encounter from which every foe is gone is passed', () => {
  const encounter = { foes: [{ monster: 'ape', if: ['angry'] }], victory: { to: 'won' } };
  const outing = begin({ id: 'ford', encounter });
  outing.press('Go on');
  expect(outing.view.ending.result).toBe('success');
});

test('a party with no way on fails, and is told why', () => {
  const outing = begin({ id: 'pit', choices: [go('Climb', 'won', { item: 'rope' })] });
  expect(outing.console.map(({ text }) => text)).toEqual([
    'There is no way on from here.',
    'Adventure Failed.',
  ]);
});
