import { expect, test } from 'vitest';
import { readSettings } from '#electron/cli/simulate-settings';
import { findModel } from '#electron/host/catalog';
import { loadSimulation } from '#shared/games/catalog';
import { shippedContent } from '#tests/support/content';
import { contentWith, SPARRING } from '#tests/support/sparring';

const sparring = contentWith(SPARRING);

async function read(game, options) {
  const { spec } = await loadSimulation(game);
  const content = game === 'battle' ? sparring : shippedContent(findModel(game));
  return readSettings(spec, content, options, (message) => {
    throw new Error(message);
  });
}

test.each([
  ['battle', { bot: 'clever' }, /--bot must be one of tactical, .*random/],
  ['battle', { players: 9 }, '--players must be one of 1, 2, 3, 4'],
  ['kingdoms', { players: 5 }, '--players must be one of 2, 3, 4'],
  ['kingdoms', { set: [['rivl', 'random']] }, 'did you mean `rival`'],
  ['kingdoms', { set: [['formulas.harsh.defense_saves', '-1']] }, 'must be a number from 0'],
  ['adventure', { map: 'den' }, '--map does not apply to adventure'],
])('%s refuses %j and says why', async (game, options, cause) => {
  await expect(read(game, options)).rejects.toThrow(cause);
});

test.each([
  [2, { kind: 'monsters', id: 'dummy', path: ['hp'] }],
  [1, { kind: 'scenarios', id: 'sparring', path: ['party_sizes', 1, 'boss_hp'] }],
])('against %i heroes, a boss’s HP is set where the fight reads it', async (players, place) => {
  const options = { scenario: 'sparring', players, set: [['monsters.dummy.hp', '9']] };
  expect((await read('battle', options)).changes).toEqual([{ ...place, value: 9 }]);
});
