import { expect, test, vi } from 'vitest';
import { request, startTrial, TRIAL_PACK, viewOf, winningBlow } from '#tests/support/campaign';
import { countRows, scratchFolder, testHost, withDatabase } from '#tests/support/hosts';

async function underWay() {
  // A hit with the shipped dagger draws a bead, which alone would forbid an undo.
  const weapons = [{ id: 'dagger', name: 'Dagger', family: 'light', attack: {} }];
  const { campaigns, ...rest } = TRIAL_PACK;
  const packs = [scratchFolder().write('trial.json', JSON.stringify({ ...rest, weapons }))];
  const host = await testHost({ packs });
  // In the library, since a pack's version would win over an edit.
  const [value] = campaigns;
  await host.call('library.save', { game: 'battle', kind: 'campaigns', id: 'trial', value });
  const id = await startTrial(host);
  const battle = (await host.call('campaigns.embark', { id })).id;
  return { host, id, battle };
}

test('a victory reaches its own campaign once, however often its last input is sent', async () => {
  const { host, id, battle } = await underWay();
  const other = await startTrial(host);
  expect((await host.call('campaigns.embark', { id })).id).toBe(battle);
  const blow = winningBlow(battle);
  await host.call('matches.play', blow);
  await host.call('matches.play', blow);
  expect(await viewOf(host, id)).toMatchObject({ stage: 'reward', gold: 195, xp: 250 });
  expect(await viewOf(host, other)).toMatchObject({ stage: 'camp', gold: 70, xp: 0 });
});

test('if the reward cannot be stored, neither is the winning blow', async () => {
  const { host, id, battle } = await underWay();
  const run = (sql) => withDatabase(host.data, (database) => database.exec(sql));
  run(`CREATE TRIGGER jam BEFORE INSERT ON entries WHEN NEW.input_id LIKE 'result:%'
       BEGIN SELECT RAISE(ABORT, 'jammed'); END`);
  const blow = winningBlow(battle);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await expect(host.call('matches.play', blow)).rejects.toThrow('jammed');
  logged.mockRestore();
  expect((await viewOf(host, battle)).ending).toBeNull();
  run('DROP TRIGGER jam');
  await host.call('matches.play', blow);
  expect(await viewOf(host, id)).toMatchObject({ gold: 195 });
});

test('a client can neither report a result nor undo one', async () => {
  const { host, id, battle } = await underWay();
  const heroes = [{ wounds: 0, conditions: [], gear: {} }];
  const result = { ending: 'victory', heroes, met: [], found: [], dropped: [] };
  const claim = request(id, { type: 'result', match: battle, result });
  expect((await host.call('matches.play', claim)).reason).toContain('only if it is fought');
  await host.call('matches.play', winningBlow(battle));
  const undo = (match, seat) => host.call('matches.undo', { id: match, seat, inputId: 'undo' });
  expect((await undo(battle, 'ana')).reason).toContain('its end stands');
  expect((await undo(id, 'party')).accepted).toBe(false);
});

test('conceding or deleting the battle returns to camp; deleting the campaign takes its battles', async () => {
  const { host, id, battle } = await underWay();
  await host.call('matches.play', request(battle, { type: 'concede' }, 'ana'));
  expect(await viewOf(host, id)).toMatchObject({ stage: 'camp', defeats: 1, gold: 70 });
  await host.call('matches.delete', { id: (await host.call('campaigns.embark', { id })).id });
  expect(await viewOf(host, id)).toMatchObject({ stage: 'camp', defeats: 1 });
  await host.call('matches.delete', { id });
  expect([countRows(host.data, 'matches'), countRows(host.data, 'content')]).toEqual([0, 0]);
  await expect(viewOf(host, battle)).rejects.toThrow('no longer exists');
});

test('an exported campaign goes on where its content is unknown, from before the battle under way', async () => {
  const { host, id, battle } = await underWay();
  await host.call('matches.play', winningBlow(battle));
  await host.call('matches.play', request(id, { type: 'proceed' }));
  await host.call('matches.play', request(id, { type: 'buy', hero: 0, item: 'tonic' }));
  const inCamp = await viewOf(host, id);
  await host.call('campaigns.embark', { id });

  const elsewhere = await testHost();
  const file = await host.call('matches.export', { id });
  const { matches, problems } = await elsewhere.call('files.import', file);
  expect(problems).toEqual([]);
  expect(await viewOf(elsewhere, matches[0].id)).toEqual(inCamp);
  const next = await elsewhere.call('campaigns.embark', { id: matches[0].id });
  await elsewhere.call('matches.play', winningBlow(next.id));
  expect(await viewOf(elsewhere, matches[0].id)).toMatchObject({ xp: 700 });
});

test('editing a campaign leaves one in progress as it began', async () => {
  const { host, id, battle } = await underWay();
  const chapters = [{ name: 'Only', battles: [{ scenario: 'stone-guardian', gold: 1 }] }];
  const value = { ...TRIAL_PACK.campaigns[0], starting_gold: 5, chapters };
  await host.call('library.save', { game: 'battle', kind: 'campaigns', id: 'trial', value });
  expect(await viewOf(host, await startTrial(host))).toMatchObject({ gold: 5 });

  const later = await host.reopen();
  await later.call('matches.play', winningBlow(battle));
  await later.call('matches.play', request(id, { type: 'proceed' }));
  expect(await viewOf(later, id)).toMatchObject({ gold: 195 });
  expect((await later.call('campaigns.embark', { id })).name).toBe('Trial two');
});

test('a missing scenario or campaign is named, with a suggestion', async () => {
  const host = await testHost();
  const chapters = [{ name: 'Only', battles: [{ scenario: 'stone-gardian' }] }];
  const value = { id: 'mine', name: 'Mine', chapters };
  await expect(
    host.call('library.save', { game: 'battle', kind: 'campaigns', id: 'mine', value }),
  ).rejects.toThrow('no scenario `stone-gardian`; did you mean `stone-guardian`?');
  await expect(startTrial(host, 'first-weak')).rejects.toThrow('did you mean `first-week`?');
});
