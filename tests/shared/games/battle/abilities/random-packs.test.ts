import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import * as rules from '#shared/games/battle';
import { TACTICAL } from '#shared/games/battle/bots/weights';
import { playOut, Random } from '#shared/kernel';
import { distanceBetween, liesWithin } from '#shared/tabletop/squares';
import { playThrough } from '#tests/conformance/playthrough';
import { checkProperty } from '#tests/conformance/suite';
import { testContent } from '#tests/support/situations';
import { randomSituation } from './random-packs';

const PACKS = 20;
const PROPERTIES = [
  'a replay reaches the same hashes',
  'saving and reloading after each input changes nothing',
  'an unfinished game always has a prompt with a legal answer',
  'undo restores the hash, and play goes on as before',
];
const UNREADABLE = /undefined|null|NaN|\[object|[<>=*%]| {2}/;

function checkPosition(state, followed) {
  const standing = state.creatures.filter(({ defeated }) => !defeated);
  for (const one of standing) {
    assert.ok(one.hp > 0 && one.hp <= one.maxHp && liesWithin(state.ground, one));
    assert.ok(standing.every((other) => other === one || distanceBetween(one, other) > 0));
    if (one.hand)
      assert.equal(
        [one.hand, one.bag, one.discard].reduce((sum, pile) => sum + rules.countBeads(pile), 0),
        12,
      );
  }
  const shown = ({ creatures }) =>
    JSON.stringify(
      creatures.map((one) =>
        [
          'hp',
          'at',
          'facing',
          'parts',
          'peeked',
          'conditions',
          'state',
          'clock',
          'hand',
          'bag',
        ].map((key) => one[key]),
      ),
    );
  assert.equal(shown(followed), shown(state));
}

function cardTexts(lookup, { monsters, weapons, actions, conditions }) {
  const machines = monsters.map(({ id }) => lookup.monsters.get(id));
  return [
    ...machines.flatMap((monster) => rules.describeMonster(lookup, monster)),
    ...machines.flatMap(({ phases }) =>
      [...phases[0].states.values()].flatMap((move) => rules.describeMove(lookup, move)),
    ),
    ...weapons.flatMap((weapon) => rules.describeWeapon(lookup, weapon)),
    ...actions.flatMap((action) => rules.describeUsage(lookup, action)),
    ...conditions.flatMap((condition) => rules.describeCondition(lookup, condition)),
  ];
}

test('random packs of abilities play, save in mid-chain, undo, replay and read as words', () => {
  const seen = new Set();
  for (let seed = 0; seed < PACKS; seed++) {
    const situation = randomSituation(Random.named(seed, 'packs'));
    const errors = rules
      .inspectSituation(situation, testContent)
      .filter(({ severity }) => severity === 'error');
    expect(errors, `pack ${seed}`).toEqual([]);
    const { content, setup } = rules.stageSituation(situation, testContent);
    const game = rules.createBattle(content);
    const run = playThrough({ game, maxInputs: 20 }, setup, seed);
    if (run.steps.length > 0) for (const name of PROPERTIES) checkProperty(name, { game }, [run]);

    const lines = cardTexts(game.lookup, situation.content);
    const view = rules.cloneState(run.journal.entries[0].events[0].view);
    run.journal.entries.forEach(({ events }, index) => {
      for (const event of events) {
        seen.add(event.type);
        lines.push(rules.describeEvent(game.lookup, view, event)?.text ?? '');
        rules.followEvent(view, event);
      }
      const { state } = run.positions[index].snapshot;
      for (const { kind } of state.pending) seen.add(kind);
      checkPosition(state, view);
      if (index % 8 === 0 && !state.ending) rules.forecast(game.lookup, state, 'm0');
    });
    expect(
      lines.filter((line) => UNREADABLE.test(line)),
      `pack ${seed}`,
    ).toEqual([]);
  }
  const wanted =
    'triggered boosted intercepted peeked revived part_damaged turned trigger resolving strike keep';
  expect([...seen]).toEqual(expect.arrayContaining(wanted.split(' ')));
});

test('the tactical bot plays random packs legally, in haste too, as in the expert’s playouts', () => {
  for (let seed = 0; seed < PACKS; seed++) {
    const situation = randomSituation(Random.named(seed, 'packs'));
    const { content, setup } = rules.stageSituation(situation, testContent);
    const game = rules.createBattle(content);
    const bot = rules.tacticalBot(game, { ...TACTICAL, isHasty: seed % 2 === 1 });
    const play = () => playOut(game, { setup, seed, botFor: () => bot, maxInputs: 5 });
    expect(play, `pack ${seed}`).not.toThrow();
  }
});
