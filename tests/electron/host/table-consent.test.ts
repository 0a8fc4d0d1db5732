import { describe, expect, test } from 'vitest';
import { PATCHES_PARAMETER } from '#shared/protocol';
import { openingInputs } from '#tests/support/companion';
import { Fight } from '#tests/support/fight';
import { SocketClient } from '#tests/support/socket-client';
import { Device, play } from '#tests/support/tables';
import { eventually, layTable, testServer } from '#tests/support/test-server';

const READY = { type: 'ready' };
const newsOf = async (device) => (await device.call('guest.news.list', {})).map(({ text }) => text);
const seatOf = async (device, at) => (await device.visit()).table.seats[at];

async function openTable(
  game = 'kingdoms',
  setup = { players: [{ name: 'Red' }, { name: 'Blue' }] },
) {
  const { owner, origin } = await testServer();
  const { id, number } = await layTable(owner, game, setup, { freeUndo: true });
  const [ana, ben] = [
    await Device.at(origin, number, 'Ana'),
    await Device.at(origin, number, 'Ben'),
  ];
  const bensId = (await ben.visit()).guest.id;
  const goAway = async () => {
    await ana.disconnect();
    await eventually(async () => (await ben.visit()).table.guests[0].isPresent).toBe(false);
  };
  return { owner, origin, id, number, ana, ben, bensId, goAway };
}

describe('a seat in play', () => {
  test('that the host has played or uncovered is given only by the host', async () => {
    const { owner, id, number, ben, bensId } = await openTable();
    await play(owner, id, 'p1', READY);
    await owner.call('matches.changes.get', { id, since: 0, seats: ['p2'] });
    await expect(ben.sit('p1')).rejects.toThrow('The host plays Red.');
    await expect(ben.sit('p2')).rejects.toThrow('The host plays Blue.');

    const answer = (agrees) =>
      owner.call('tables.answer', { number, seat: 'p1', guest: bensId, agrees });
    await ben.call('guest.ask', { seat: 'p1' });
    expect((await seatOf(ben, 0)).askedBy).toMatchObject([{ name: 'Ben' }]);
    await expect(
      ben.call('guest.answer', { seat: 'p1', guest: bensId, agrees: true }),
    ).rejects.toThrow('not yours');
    await answer(false);
    await answer(true);
    expect((await ben.look(id)).seats).toEqual([]);
    expect(await newsOf(ben)).toEqual(['Your request to play Red was refused.']);

    await ben.call('guest.ask', { seat: 'p1' });
    await answer(true);
    await owner.call('tables.assign', { number, seat: 'p2', to: 'open' });
    expect((await (await ben.sit('p2')).look(id)).seats).toEqual(['p1', 'p2']);
  });

  test('is given by its holder, and is not free once the host has taken it back', async () => {
    const { owner, id, number, ana, ben, bensId } = await openTable();
    await play(await ana.sit('p1'), id, 'p1', READY);
    await ben.call('guest.ask', { seat: 'p1' });
    await ana.call('guest.answer', { seat: 'p1', guest: bensId, agrees: true });
    expect([(await ben.look(id)).seats, await newsOf(ana)]).toEqual([['p1'], []]);
    await owner.call('tables.assign', { number, seat: 'p1', to: 'open' });
    await expect(ana.sit('p1')).rejects.toThrow('The host plays Red.');
  });

  test('of an absent guest needs consent too, and the guest is told, even after a restart', async () => {
    const { owner, id, number, ana, ben, bensId, goAway } = await openTable();
    await play(await ana.sit('p1'), id, 'p1', READY);
    await play(owner, id, 'p2', READY);
    await goAway();
    await expect(ben.sit('p1')).rejects.toThrow('Ana plays Red.');
    await ben.call('guest.ask', { seat: 'p1' });
    await owner.call('tables.answer', { number, seat: 'p1', guest: bensId, agrees: true });
    await owner.call('tables.dismiss', { number, guest: (await ben.visit()).table.guests[0].id });

    const next = await testServer({ owner: await owner.reopen() });
    await expect((await ben.connect(next.origin)).sit('p2')).rejects.toThrow(
      'The host plays Blue.',
    );
    const news = await (await ana.connect(next.origin)).call('guest.news.list', {});
    expect(news.map(({ text }) => text)).toEqual([
      'Ben took over Red from Ana.',
      'The host has ended your visit to table 1.',
    ]);
    await ana.call('guest.news.dismiss', news.at(-1));
    expect(await newsOf(ana)).toEqual([]);
  });
});

test('all are told what a companion’s undo took back, and that it had been revealed', async () => {
  const { owner, origin, id, ana, ben, goAway } = await openTable('companion', { characters: 2 });
  const devices = { c1: await ana.sit('c1'), c2: await ben.sit('c2'), table: owner };
  const firstRoom = async () =>
    (await ben.call('matches.open', { id })).content.scenarios[0].rooms[0];
  const [sealed, before] = [await firstRoom(), await ben.look(id)];
  for await (const [seat, input] of openingInputs(
    2,
    async (one) => (await devices[one].look(id)).view,
  )) {
    await play(devices[seat], id, seat, input);
  }
  expect([sealed.description, (await firstRoom()).description]).toEqual([
    '',
    expect.stringMatching(/\w/),
  ]);
  expect((await ben.look(id)).disclosure).not.toBe(before.disclosure);

  await play(ana, id, 'c1', { type: 'initiative', initiative: 12 });
  await goAway();
  await play(ben, id, 'c2', { type: 'initiative', initiative: 50 });
  await ben.call('matches.undo', { id, seat: 'c2', inputId: 'peek' });
  const revealed = 'Everyone’s initiative had been revealed.';
  expect(owner.notices.findLast(({ update }) => update)).toMatchObject({
    by: 'Ben',
    update: { undone: { revealed } },
  });
  const [told] = await newsOf(await ana.connect(origin));
  expect(told).toMatch(/^Ben undid the last step\. It was: “Round 1: .* 12, .* 50\.” Everyone’s/);
});

test('a guest is told to wait before long work begins', async () => {
  const { owner, ana } = await openTable();
  await owner.call('backups.restore', await owner.call('backups.export', {}));
  await ana.visit();
  const told = ana.client.notices.filter(({ type }) => type === 'busy');
  expect(told.map(({ isBusy }) => isBusy)).toEqual([true, false, true, false]);
});

test('a client that asks for patches has the same updates from far fewer bytes', async () => {
  const { url } = await testServer();
  const plain = await SocketClient.connect(url);
  const thrifty = await SocketClient.connect(`${url}&${PATCHES_PARAMETER}=1`);
  // More matches than either end remembers.
  const fights = [];
  for (let seed = 0; seed < 10; seed++) fights.push(await Fight.start(plain, { seed }));
  for (const fight of [...fights, fights[0]]) await fight.play(2);
  const bytes = async (client) => (
    await client.call('settings.get', {}),
    Buffer.concat(client.received.splice(0)).length
  );
  await Promise.all([plain, thrifty].map(bytes));

  const fight = await Fight.open(thrifty, fights[0].id);
  await bytes(thrifty);
  await fight.play(5);
  // The sender gets each update twice.
  expect(await bytes(thrifty)).toBeLessThan(await bytes(plain));
  expect(thrifty.notices).toEqual(plain.notices);
  expect(fight.update).toEqual(await fights[0].stored());
});

test('a guest starts a scenario only with the host’s leave, which a new table gives', async () => {
  const { owner, id, number, ana } = await openTable('companion', { characters: 2 });
  const inputs = openingInputs(2);
  const next = async () => (await inputs.next()).value;
  for (const joining of [await next(), await next()]) await play(owner, id, ...joining);
  const [seat, input] = await next();
  const start = (inputId) => ana.call('matches.play', { id, seat, input, inputId });
  expect((await ana.visit()).table.guestsLead).toBe(true);

  await owner.call('tables.allow', { number, guestsLead: false });
  expect((await start('first')).reason).toMatch(/only the host may start the next scenario/);
  await play(owner, id, seat, input);
  await owner.call('tables.allow', { number, guestsLead: true });
  expect((await start('second')).accepted).toBe(true);
});
