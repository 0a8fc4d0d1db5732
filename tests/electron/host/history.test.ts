import { expect, test } from 'vitest';
import { describeChange } from '#shared/content/editing/describe-changes';
import { PIXEL } from '#tests/support/designs';
import { Fight } from '#tests/support/fight';
import { testHost } from '#tests/support/hosts';
import { libraryOf } from '#tests/support/library';

const game = 'battle';
const WYRM = { kind: 'monsters', id: 'cinder-wyrm' };
const inWords = (changes) => changes.map((each) => `${each.name}: ${describeChange(each)}`);

async function named(owner, name) {
  await owner.call('history.versions.add', { game, name });
  return (await owner.call('history.versions.list', { game }))[0];
}

test('changes since a version are told in words, and one or all can be restored', async () => {
  const owner = await testHost();
  const { edit, find } = libraryOf(owner);
  const { phases, hp } = await find('monsters', WYRM.id);
  await edit('monsters', WYRM.id, { id: 'pup', name: 'Pup' });
  const { revision } = await named(owner, 'Friday');
  await expect(named(owner, 'Friday')).rejects.toThrow(/already/);
  await edit('monsters', WYRM.id, {
    hp: 999,
    phases: phases.with(1, { ...phases[1], threshold: phases[1].threshold + 1 }),
  });
  await edit('monsters', 'pup', { id: 'runt', name: 'Runt' });
  await owner.call('library.delete', { game, kind: 'monsters', id: 'pup' });
  const since = async () => inWords(await owner.call('history.changes.list', { game, revision }));
  expect(await since()).toEqual([
    `Cinder Wyrm: HP ${hp} to 999; Phases 2 threshold ${phases[1].threshold} to ${phases[1].threshold + 1}`,
    'Pup: removed',
    'Runt: added',
  ]);

  await owner.call('history.restore', { game, revision, key: WYRM });
  expect(await since()).toEqual(['Pup: removed', 'Runt: added']);
  const { undo } = await owner.call('history.restore', { game, revision });
  expect(await since()).toEqual([]);
  await owner.call('history.restore', { game, revision: undo });
  expect(await since()).toEqual(['Pup: removed', 'Runt: added']);
});

test('every save can be read back, however many follow it', async () => {
  const { history } = (await testHost()).host.storage;
  const ref = { game, ...WYRM };
  const saves = Array.from({ length: 120 }, (_, at) =>
    at === 70 ? null : { value: { ...WYRM, hp: at } },
  );
  history.database.transaction(() => saves.forEach((saved) => history.record(ref, saved)))();
  expect(saves.map((_, at) => history.itemAt(ref, at + 1))).toEqual(saves);
  expect(history.itemsAt(game, 60)).toEqual([{ kind: 'monsters', ...saves[59] }]);
});

test('a result is filed under the version that it was played with, until an undo reopens it', async () => {
  const owner = await testHost();
  const { hash } = await named(owner, 'Friday');
  const fight = await Fight.start(owner, { freeUndo: true });
  await libraryOf(owner).edit('monsters', WYRM.id, { hp: 99 });
  const [{ seat }] = fight.update.prompts;
  await owner.call('matches.play', {
    id: fight.id,
    seat,
    input: { type: 'concede' },
    inputId: 'end',
  });
  const picks = {
    scenario: 'cinder-wyrm',
    monster: 'broodmother',
    players: 3,
    difficulty: 'story',
  };
  const table = { picks, won: true, note: 'Close' };
  await owner.call('results.add', { game, ...table });
  await owner.call('results.add', { game, version: 'Friday', picks: { bot: 'random' }, won: true });
  const { results, hash: today } = await owner.call('results.list', { game });
  expect(today).not.toBe(hash);
  expect(results).toMatchObject([
    { hash, matchId: null },
    { ...table, hash: today },
    { hash, matchId: fight.id, won: false },
  ]);
  // The usual fight at a table and in the app are one set-up, whatever the bots.
  expect(results[2].picks).toEqual(results[0].picks);
  await owner.call('matches.undo', { id: fight.id, seat, inputId: 'back' });
  expect((await owner.call('results.list', { game })).results).toHaveLength(2);
});

test('a picture stays while history or a match shows it, travels with the match, and is then cleared', async () => {
  const owner = await testHost();
  const { hash } = await owner.call('pictures.add', PIXEL);
  const { edit } = libraryOf(owner);
  await edit('monsters', WYRM.id, { icon: `picture:${hash}` });
  const file = await owner.call('matches.export', { id: (await Fight.start(owner)).id });
  await edit('monsters', WYRM.id, { icon: 'ogre' });
  const [{ id: own }] = await owner.call('matches.list', {});
  await owner.call('matches.delete', { id: own });
  const afterARun = async (host) => (await host.reopen()).reopen();
  expect(await (await afterARun(owner)).call('pictures.get', { hash })).not.toBeNull();

  let other = await testHost();
  const [{ id }] = (await other.call('files.import', file)).matches;
  other = await afterARun(other);
  expect((await other.call('pictures.get', { hash })).base64).toBe(PIXEL.base64);
  await other.call('matches.delete', { id });
  expect(await (await afterARun(other)).call('pictures.get', { hash })).toBeNull();
});
