import { expect, test } from 'vitest';
import { indexContent, planBattle } from '#shared/games/battle';
import { request, startTrial, TRIAL_FILES, viewOf, winningBlow } from '#tests/support/campaign';
import { scratchFolder, testHost, withDatabase } from '#tests/support/hosts';

async function trialHost() {
  const packs = [scratchFolder().write('trial.json', TRIAL_FILES['trial.json'])];
  const host = await testHost({ packs });
  const lookup = indexContent((await host.call('content.get', { game: 'battle' })).content);
  const heroes = [{ ...lookup.heroes.get('brannoch'), name: 'Ana' }];
  async function fight(difficulty, { concede = false, playtest = false } = {}) {
    const setup = planBattle(lookup, { scenario: 'one', heroes, difficulty });
    const { id } = await host.call('matches.create', {
      game: 'battle',
      name: 'x',
      setup,
      playtest,
    });
    const last = concede ? request(id, { type: 'concede' }, 'ana') : winningBlow(id);
    const { update } = await host.call('matches.play', last);
    expect(update.outcome.ending).toBe(concede ? 'defeat' : 'victory');
    return id;
  }
  const best = async () => (await host.call('trophies.list', {})).map(({ level }) => level);
  return { host, fight, best };
}

test('the best level beaten is kept, also without its save; defeats and playtests do not count', async () => {
  const { host, fight, best } = await trialHost();
  await fight('heroic', { concede: true });
  await fight('heroic', { playtest: true });
  expect(await best()).toEqual([]);
  await fight('story');
  expect(await best()).toEqual(['story']);
  await host.call('matches.delete', { id: await fight('heroic') });
  await fight('standard');
  expect(await host.call('trophies.list', {})).toMatchObject([
    { boss: 'straw', name: 'Straw', level: 'heroic' },
  ]);
});

test('a fight won before there were levels counts as Standard', async () => {
  const { host, fight, best } = await trialHost();
  await fight(undefined);
  withDatabase(host.data, (database) => database.exec('DELETE FROM preferences'));
  expect(await best()).toEqual(['standard']);
});

test("a campaign's battles are fought at the level chosen in camp", async () => {
  const { host, best } = await trialHost();
  const id = await startTrial(host);
  const choose = (level, seat) =>
    host.call('matches.play', request(id, { type: 'difficulty', level }, seat));
  expect(await choose('heroic', 'ana')).toMatchObject({ accepted: false });
  await choose('heroic');
  const battle = (await host.call('campaigns.embark', { id })).id;
  expect((await viewOf(host, battle)).difficulty).toBe('heroic');
  expect(await choose('story')).toMatchObject({ accepted: false });
  await host.call('matches.play', winningBlow(battle));
  expect((await viewOf(host, id)).rewards).toMatchObject([{ difficulty: 'heroic' }]);
  expect(await best()).toEqual(['heroic']);
});
