import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDiagnostic } from '#shared/content/diagnostics';
import { describeQuantity, describeTest, formulaProblem } from '#shared/games/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import { amountOf } from '#shared/games/battle/rules/formulas';
import { scopeOf } from '#shared/games/battle/rules/stats';
import { readContent } from '#tests/support/content';
import { position } from '#tests/support/situations';

/** `line` is line 6 of the file. */
function read(line, more = '') {
  const text = `monsters:\n  - name: Ogre\n    hp: 5\n    minion: elite\n    states: { idle: {} }\n    ${line}\n${more}`;
  const { content, problems } = readContent(battleModel, { 'p.yaml': text });
  return { ogre: content.monsters.at(-1), problems: problems.map(formatDiagnostic) };
}
const when = (formula) => `triggers: [{ when: hit, if: "${formula}" }]`;

test.each([
  [when('slef.hp > 1'), /6:33: error: .*no creature `slef`; did you mean `self`\?/],
  [when('self.armour > 1'), /6:33: error: .*no stat `armour`; did you mean `armor`\?/],
  [when("stacks(self, 'slowd')"), /6:33: error: .*did you mean `slowed`\?/],
  [when('distanse(self, boss)'), /6:33: error: .*did you mean `distance`\?/],
  [when("arc(self, boss) == 'reer'"), /6:33: error: .*did you mean `rear`\?/],
  [when("broken('tail')"), /6:33: error: .*no part `tail`/],
  [when('self.hp = 1'), /6:33: error: .*`==`/],
  [when('self.hp >'), /6:33: error: /],
  [when(`${'1+'.repeat(250)}1`), /6:33: error: .*at most 500 characters/],
  [when(`${'('.repeat(33)}1${')'.repeat(33)}`), /6:33: error: .*at most 32 deep/],
  [when(`${'-'.repeat(40)}1`), /6:33: error: .*at most 32 deep/],
  ['triggers: [{ when: damagd }]', /6:24: error: .*did you mean `damaged`\?/],
  [
    'triggers: [{ when: hit, effects: [{ action: damage, amount: self.hpp }] }]',
    /6:65: error: .*did you mean `hp`\?/,
  ],
  [
    'triggers: [{ when: hit, effects: [{ action: enter_state, state: idel }] }]',
    /error: .*did you mean `idle`\?/,
  ],
  ['triggers: [{ when: hit, spends: { slowd: 1 } }]', /error: .*did you mean `slowed`\?/],
  [
    'triggers: [{ when: moved, effects: [{ action: heal, amount: 1 }] }]',
    /warning: .*`moved` has no target/,
  ],
  [
    'triggers: [{ when: hit, effects: [{ action: intercept }] }]',
    /warning: .*only in a trigger on `ally_attacked`/,
  ],
  ['starts_with: [slowd]', /6:19: error: .*did you mean `slowed`\?/],
  ['stats: { armour: 1 }', /warning: .*did you mean `armor`\?/],
  ['parts: [{ id: arm, hp: 1 }, { id: arm, hp: 1 }]', /error: .*already a part `arm`/],
  ['size: 4', /6:11: error: .*at most 3/],
])('%#: a fault is reported at its place', (line, message) => {
  expect(read(line).problems).toEqual([expect.stringMatching(message)]);
});

test.each(['size: large', 'parts: [head, tail]', 'triggers: when angry', 'arcs: 3', 'facing: 2'])(
  'an older note such as `%s` only warns, and has no effect',
  (line) => {
    const { ogre, problems } = read(line);
    expect(problems).toEqual([expect.stringMatching(/6:\d+: warning: .*has no effect/)]);
    expect(ogre[line.split(':')[0]]).toBeUndefined();
  },
);

test('a formula that YAML has cut at its comma asks for quotes', () => {
  expect(read('triggers: [{ when: hit, if: distance(self, boss) < 2 }]').problems[0]).toContain(
    'may need quotes',
  );
});

test('a large monster that cannot reach the spawns, or stand where it is put, is reported', () => {
  const problemsOn = (middle, at = '[4, 0]') =>
    read(
      'size: 2',
      `maps: [{ id: m, name: M, rows: ['..#...', '......', '${middle}'], legend: { '#': [impassable] }, hero_spawns: [[0, 0]], monster_spawns: [[4, 0]] }]
scenarios: [{ id: s, name: S, map: m, party: [wren], monsters: [{ monster: ogre, at: ${at} }] }]`,
    ).problems;
  expect(problemsOn('......')).toEqual([]);
  expect(problemsOn('..#...')).toEqual([
    expect.stringMatching(/warning: .*cannot reach the heroes' spawns/),
  ]);
  expect(problemsOn('......', '[5, 0]')).toEqual([expect.stringMatching(/error: .*off the/)]);
});

test('any text is either refused in words, or gives a whole number and reads as words', () => {
  const { lookup, state } = position({ rows: ['aG'] });
  const scope = scopeOf(lookup, state, ...state.creatures);
  const atoms = [
    '0',
    '3',
    '99999999999999999999',
    'self',
    'self.hp',
    'each.armor',
    'margin',
    'rotation',
    'heroes()',
    "count('rat')",
    "stacks(target, 'slowed')",
    'distance(self, boss)',
    "on(self, 'cover')",
    'arc(self, boss)',
    "'rear'",
  ];
  const operators = '+ - * / % == != < <= > >= and or'.split(' ');
  const junk =
    `( ) , . ' " [ ] ? : ! ~ = >> ** ; \\ not null this true min 1.5 1e999 __proto__ constructor`.split(
      ' ',
    );
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...atoms),
      fc
        .tuple(tie('formula'), fc.constantFrom(...operators), tie('formula'))
        .map((parts) => parts.join(' ')),
      fc
        .tuple(fc.constantFrom('(', 'not (', '-(', 'min(2, ', 'max(0, '), tie('formula'))
        .map((parts) => `${parts.join('')})`),
    ),
  }));
  const soup = fc
    .array(fc.constantFrom(...atoms, ...operators, ...junk), { maxLength: 8 })
    .map((words) => words.join(' '));
  let valid = 0;
  fc.assert(
    fc.property(fc.oneof(formula, soup, fc.string({ unit: 'binary' })), (text) => {
      const problem = formulaProblem(lookup, text);
      if (problem !== null) return !/is not a function|cannot read prop|call stack/i.test(problem);
      valid++;
      const speaker = { lookup, voice: 'it' };
      const words = `${describeTest(speaker, text)} ${describeTest(speaker, text, false)} ${describeQuantity(speaker, text)}`;
      return (
        Number.isInteger(amountOf(text, scope)) && !/undefined|NaN|[<>=*/%]|\w\.\w/.test(words)
      );
    }),
    { seed: 17, numRuns: 3000 },
  );
  expect(valid).toBeGreaterThan(400);
});
