import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { GUEST_LIMITS, TABLE_LIMITS } from '#shared/protocol';
import { Fight } from '#tests/support/fight';
import { testHost, withDatabase } from '#tests/support/hosts';
import { Device, play } from '#tests/support/tables';
import { eventually, layTable, testServer } from '#tests/support/test-server';

const PLAYERS = { players: [{ name: 'Red' }, { name: 'Blue' }, { name: 'Green' }] };
const WITH_BOT = { players: [{ name: 'Red' }, { name: 'Blue', bot: 'tactical' }] };
const READY = { type: 'ready' };

/** Kingdoms serves as the game, since all its seats decide at once. */
async function openTable(setup = PLAYERS, options = {}) {
  const { owner, origin } = await testServer();
  const { id, number } = await layTable(owner, 'kingdoms', setup, options);
  const ownerSeats = async () => (await owner.call('matches.open', { id })).update.seats;
  return {
    owner,
    origin,
    id,
    number,
    ownerSeats,
    guest: (name) => Device.at(origin, number, name),
  };
}

const holders = ({ table }) => table.seats.map(({ holder }) => holder.guest?.name ?? holder.kind);

describe('joining', () => {
  test('a wrong number or password gets a clear answer, and the table hears nothing', async () => {
    const { owner, origin, id, number, guest } = await openTable();
    const ana = await (await guest('Ana')).sit('p1');
    await owner.call('tables.protect', { number, password: 'Crème brûlée' });
    await ana.visit();
    const heard = ana.client.notices.length;

    const ben = await Device.at(origin);
    const join = (more) => ben.call('guest.join', { number, name: 'Ben', ...more });
    expect(await join({ number: 99 })).toEqual({
      joined: false,
      field: 'number',
      reason: 'No table 99 is open. Check the host’s screen.',
    });
    expect((await join({})).reason).toBe('This table has a password. Ask the host for it.');
    expect((await join({ password: 'creme' })).reason).toBe(
      'That is not the password of this table.',
    );
    await expect(ben.look(id)).rejects.toThrow('Join a table first.');
    await ana.visit();
    expect(ana.client.notices).toHaveLength(heard);

    expect((await join({ password: 'Crème brûlée '.normalize('NFD') })).joined).toBe(true);
    const stored = withDatabase(owner.data, (db) =>
      db.prepare('SELECT * FROM shared_tables').get(),
    );
    expect(stored.password).toMatch(/^[0-9a-f]{32}:[0-9a-f]{64}$/);
  });

  test('after five wrong passwords each guess must wait longer, from any device at that address', async () => {
    const { owner, origin, number } = await openTable();
    await owner.call('tables.protect', { number, password: 'right' });
    using clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    const guess = async (password) =>
      (await (await Device.at(origin)).call('guest.join', { number, name: 'Eve', password }))
        .reason;

    const answers = await Promise.all([...'abcdefg'].map(guess));
    expect(answers.filter((reason) => reason.startsWith('That is not'))).toHaveLength(5);
    expect(await guess('right')).toBe('Too many wrong passwords. Try again in 2 s.');
    clock.mockReturnValue(2000);
    expect(await guess('h')).toMatch(/^That is not/);
    expect(await guess('right')).toBe('Too many wrong passwords. Try again in 4 s.');
    clock.mockReturnValue(6000);
    expect(await guess('right')).toBeUndefined();
  });

  test('a full table says so, and makes room once a watcher has gone', async () => {
    const { origin, id, number, guest } = await openTable();
    const guests = [];
    for (let count = 0; count < TABLE_LIMITS.guests; count++) guests.push(await guest(`G${count}`));
    await guests[0].sit('p1', 'p2', 'p3');
    await expect(guests[1].sit('p1')).rejects.toThrow('G0 plays Red.');

    const late = await Device.at(origin);
    const join = () => late.call('guest.join', { number, name: 'Late' });
    expect((await join()).reason).toMatch(/^Table 1 is full: it takes 16 devices\./);
    expect((await play(guests[0], id, 'p1', READY)).length).toBe(2);
    await guests[1].disconnect();
    await eventually(async () => (await join()).joined).toBe(true);
  });

  test('a malformed or oversized message is answered, and play goes on', async () => {
    const { origin, id, guest } = await openTable();
    const ana = await (await guest('Ana')).sit('p1');
    const ben = await (await guest('Ben')).sit('p2');
    await expect(play(ben, id, 'p2', { type: 'cheat' })).rejects.toThrow('That move is not valid.');
    await expect(ben.call('guest.sit', {})).rejects.toThrow('The request is not valid. seat:');
    for (const [message, code] of [
      ['{"id":', 1008],
      ['x'.repeat(GUEST_LIMITS.bytes + 1), 1009],
    ]) {
      ben.client.socket.send(message);
      expect(await ben.client.closed).toBe(code);
      await ben.connect(origin);
    }
    expect((await play(ana, id, 'p1', READY)).length).toBe(2);
    expect((await play(ben, id, 'p2', READY)).length).toBe(3);
  });
});

describe('seats', () => {
  test('one device may hold several, the owner holds the rest, and each plays only its own', async () => {
    const { owner, id, guest, ownerSeats } = await openTable();
    const ana = await (await guest('Ana')).sit('p1', 'p2');
    expect((await ana.look(id)).seats).toEqual(['p1', 'p2']);
    expect(await ownerSeats()).toEqual(['p3']);
    await expect(play(ana, id, 'p3', READY)).rejects.toThrow('not played from this device');
    await expect(play(owner, id, 'p1', READY)).rejects.toThrow('not played from this device');

    const hands = async (seats) => {
      const { view } = (await ana.call('matches.open', { id, seats })).update;
      return view.players.map(({ hand }) => hand.some(Boolean));
    };
    expect(await hands(undefined)).toEqual([true, true, false]);
    expect(await hands(['p2', 'p3'])).toEqual([false, true, false]);
    expect(await hands([])).toEqual([false, false, false]);

    await ana.call('guest.stand', { seat: 'p2' });
    expect(await ownerSeats()).toEqual(['p2', 'p3']);
  });

  test('a device that slept regains its seat, unless another has taken over', async () => {
    const { origin, id, guest, ownerSeats } = await openTable();
    const ana = await (await guest('Ana')).sit('p1', 'p2');
    const ben = await guest('Ben');
    await ana.disconnect();
    await eventually(async () => (await ben.visit()).table.guests[0].isPresent).toBe(false);
    expect(await ownerSeats()).toEqual(['p3']);
    await ben.sit('p2');

    await ana.connect(origin);
    expect(holders(await ana.visit())).toEqual(['Ana', 'Ben', 'open']);
    expect((await ana.look(id)).seats).toEqual(['p1']);
  });

  test('the owner can keep a seat, take one back and send a guest away', async () => {
    const { owner, id, number, guest, ownerSeats } = await openTable();
    await owner.call('tables.assign', { number, seat: 'p3', to: 'owner' });
    const ana = await (await guest('Ana')).sit('p1', 'p2');
    await expect(ana.sit('p3')).rejects.toThrow('The host plays Green.');
    await owner.call('tables.assign', { number, seat: 'p2', to: 'open' });
    expect(holders(await ana.visit())).toEqual(['Ana', 'open', 'owner']);
    expect(ana.client.notices.findLast(({ update }) => update).update.seats).toEqual(['p1']);

    await owner.call('tables.dismiss', { number, guest: (await ana.visit()).guest.id });
    await expect(ana.look(id)).rejects.toThrow('Join a table first.');
    expect(ana.client.notices.at(-1)).toEqual({ type: 'visit', visit: null });
    expect(await ownerSeats()).toEqual(['p1', 'p2', 'p3']);
  });

  test('two undos at once take back one input, and the others learn who asked', async () => {
    const { id, guest } = await openTable(PLAYERS, { freeUndo: true });
    const [ana, ben] = [await (await guest('Ana')).sit('p1'), await (await guest('Ben')).sit('p2')];
    await play(ana, id, 'p1', READY);
    const { length } = await play(ben, id, 'p2', READY);
    const undo = (device, seat) => device.call('matches.undo', { id, seat, length, inputId: seat });
    expect((await undo(ana, 'p1')).accepted).toBe(true);
    expect((await undo(ben, 'p2')).reason).toMatch(/^Someone else was quicker/);
    expect(ben.client.notices.at(-1)).toMatchObject({ by: 'Ana', update: { undoneBy: 'p1' } });

    const changes = await ben.call('matches.changes.get', { id, since: length });
    expect(changes).toMatchObject({ kept: 2, history: [] });
  });
});

describe('bots', () => {
  const prompted = async (caller, id) =>
    (await caller.call('matches.open', { id })).update.prompts.map(({ seat }) => seat);

  test('the host plays a bot’s seat, which nobody can hold, also after a restart', async () => {
    const first = await testHost();
    const request = { game: 'kingdoms', name: 'Trial', setup: WITH_BOT };
    const { id } = first.host.call('matches.create', request).value;
    const { number } = first.host.call('tables.share', { matchId: id }).value;
    const { owner, origin } = await testServer({ owner: await first.reopen() });

    const ana = await (await Device.at(origin, number)).sit('p1');
    await expect(ana.sit('p2')).rejects.toThrow('A bot plays Blue.');
    await eventually(() => prompted(ana, id)).toEqual(['p1']);
    const { update } = await owner.call('matches.open', { id, seats: ['p2'] });
    expect(update.seats).toEqual([]);
    expect(update.view.players[1].hand.join('')).toBe('');
  });

  test('a free undo goes back past a bot’s moves to a person’s', async () => {
    const { owner, id } = await openTable(WITH_BOT, { freeUndo: true });
    let before;
    for (;;) {
      await eventually(() => prompted(owner, id)).toEqual(['p1']);
      before = (await owner.call('matches.open', { id })).update;
      if (before.prompts[0].kind !== 'answer') break;
      await play(owner, id, 'p1', { type: 'decline', offer: before.view.offers.at(-1).id });
    }
    await play(owner, id, 'p1', READY);
    await eventually(() => prompted(owner, id)).toEqual(['p1']);
    const { update } = await owner.call('matches.undo', { id, seat: 'p1', inputId: 'undo' });
    expect(update.length).toBe(before.length + 4);
    expect(update.view).toEqual(before.view);
  });
});

describe('a guest', () => {
  test('reaches only the table that it joined', async () => {
    const { owner, guest } = await openTable();
    const ana = await guest('Ana');
    await ana.visit();
    const heard = ana.client.notices.length;
    const other = await layTable(owner, 'kingdoms', PLAYERS);
    await play(owner, other.id, 'p1', READY);

    const request = { id: other.id, since: 0, seat: 'p2', input: READY, inputId: randomUUID() };
    for (const method of ['open', 'changes.get', 'play', 'undo']) {
      await expect(ana.call(`matches.${method}`, request)).rejects.toThrow('not played at your');
    }
    for (const method of ['matches.export', 'matches.list', 'content.get', 'tables.list']) {
      await expect(ana.call(method, request)).rejects.toThrow('A guest can only join a table');
    }
    expect(ana.client.notices).toHaveLength(heard);
  });

  test('of a battle gets its monsters and pictures, and no other part of the library', async () => {
    const { owner, origin } = await testServer();
    const pngOf = (text) => Buffer.from(`\x89PNG\r\n\x1a\n${text}`, 'latin1');
    const [shown, other] = ['shown', 'other'].map((text) =>
      owner.host.storage.pictures.put(pngOf(text)),
    );
    const { setup } = (await owner.call('matches.open', await Fight.start(owner))).header;
    const { content: all } = await owner.call('content.get', { game: 'battle' });
    const summoner = all.monsters.find((one) => /"minion":"/.test(JSON.stringify(one)));
    Object.assign(setup.monsters[0], { id: 'boss', monster: summoner.id });
    delete setup.scenario;
    setup.heroes[0].build.portrait = `picture:${shown}`;
    const { id, number } = await layTable(owner, 'battle', setup);

    const ana = await Device.at(origin, number);
    const { content, header } = await ana.call('matches.open', { id });
    const minions = [...JSON.stringify(summoner).matchAll(/"minion":"(.*?)"/g)].map(([, id]) => id);
    expect(new Set(content.monsters.map(({ id }) => id))).toEqual(
      new Set([summoner.id, ...minions]),
    );
    expect(content).toMatchObject({ maps: [], scenarios: [], campaigns: [], heroes: [] });
    expect(Object.keys(header)).toEqual(['format', 'game', 'rulesVersion', 'setup', 'freeUndo']);
    expect((await ana.call('pictures.get', { hash: shown })).base64).toBe(
      pngOf('shown').toString('base64'),
    );
    expect(await ana.call('pictures.get', { hash: other })).toBeNull();
  });

  test('of a battle is not told the draws that its set-up forces', async () => {
    const { owner, origin } = await testServer();
    const { setup } = (await owner.call('matches.open', await Fight.start(owner))).header;
    setup.monsters[0].draws = ['red'];
    const { id, number } = await layTable(owner, 'battle', setup);
    const ana = await Device.at(origin, number);
    const foretells = async (caller) =>
      /draws":\["red"/i.test(JSON.stringify(await caller.call('matches.open', { id })));
    expect([await foretells(owner), await foretells(ana)]).toEqual([true, false]);
  });
});

describe('tables', () => {
  test('a closed table gives its seats to the owner, and back to its guests when resumed', async () => {
    const { owner, origin, id, number, guest, ownerSeats } = await openTable();
    const ana = await (await guest('Ana')).sit('p1');
    await owner.call('tables.close', { number });
    await expect(ana.look(id)).rejects.toThrow('Table 1 is closed.');
    await expect(Device.at(origin, number)).rejects.toThrow('No table 1 is open.');
    expect(await ownerSeats()).toEqual(['p1', 'p2', 'p3']);
    await play(owner, id, 'p1', READY);
    expect(await ana.visit()).toMatchObject({ number, table: null });
    expect(ana.client.notices.at(-1).type).toBe('visit');

    expect((await owner.call('tables.share', { matchId: id })).number).toBe(number);
    expect(await ana.look(id)).toMatchObject({ seats: ['p1'], length: 2 });
  });

  test('numbers count up and are never given twice, and a limit removes old tables but no game', async () => {
    const owner = await testHost();
    const numbers = async () => (await owner.call('tables.list', {})).map(({ number }) => number);
    for (let count = 0; count < 4; count++) await layTable(owner, 'kingdoms', PLAYERS);
    await owner.call('tables.remove', { number: 4 });
    await layTable(owner, 'kingdoms', PLAYERS);
    expect(await numbers()).toEqual([5, 3, 2, 1]);

    for (const number of [2, 3]) await owner.call('tables.close', { number });
    await owner.call('sharing.set', { keep: 3 });
    expect(await numbers()).toEqual([5, 3, 1]);
    await layTable(owner, 'kingdoms', PLAYERS);
    expect(await numbers()).toEqual([6, 5, 1]);
    expect(await owner.call('matches.list', {})).toHaveLength(6);
  });

  test('a table goes between camp and battle, where a guest has only its own hero', async () => {
    const { owner, origin } = await testServer();
    const { content } = await owner.call('content.get', { game: 'battle' });
    const story = content.campaigns.find(({ starting_gold }) => starting_gold > 0);
    const heroes = ['Party', 'Twin', 'Twin'].map((name) => ({ ...content.heroes[0], name }));
    const { id } = await owner.call('campaigns.start', {
      campaign: story.id,
      name: 'Saga',
      heroes,
    });
    const { number, seats } = await owner.call('tables.share', { matchId: id });
    expect(seats.map(({ name }) => name)).toEqual(['Party', 'Twin', 'Twin']);
    const [{ seat: first }, , { seat }] = seats;
    const ana = await (await Device.at(origin, number)).sit(seat);
    await expect(ana.call('guest.sit', { seat: 'party' })).rejects.toThrow('no such seat');

    const sale = (hero) => ({
      type: 'sell',
      holding: { hero, item: heroes[0].gear.weapon, slot: 'weapon' },
    });
    const gift = (from, hero) => ({ ...sale(from), type: 'give', hero });
    for (const input of [
      sale(1),
      gift(1, 2),
      gift(2, 1),
      { type: 'train', hero: 0, attribute: 'str' },
    ])
      await expect(play(ana, id, seat, input)).rejects.toThrow('only your own hero');
    await expect(play(ana, id, seat, { type: 'rest' })).rejects.toThrow('The host decides');
    for (const other of ['party', first])
      await expect(play(ana, id, other, sale(0))).rejects.toThrow('not played from this device');
    const { view } = await play(ana, id, seat, sale(2));
    expect(view.party.map(({ build }) => Boolean(build.gear.weapon))).toEqual([true, true, false]);

    const battle = await owner.call('campaigns.embark', { id });
    await owner.call('campaigns.camp', { id });
    expect(
      (await owner.call('tables.get', { matchId: battle.id })).seats.map((one) => one.seat),
    ).toEqual(seats.map((one) => one.seat));
    await play(ana, battle.id, seat, { type: 'concede' });
    await owner.call('campaigns.camp', { id });
    expect((await ana.look(id)).seats).toEqual([seat]);

    await owner.call('tables.close', { number });
    const second = await owner.call('campaigns.embark', { id });
    await owner.call('tables.share', { matchId: second.id });
    expect((await ana.look(second.id)).seats).toEqual([seat]);
  });

  test('a table moves on to the rematch, and ends with its match', async () => {
    const { owner, id, guest } = await openTable();
    const ana = await (await guest('Ana')).sit('p2');
    const request = { game: 'kingdoms', name: 'Again', setup: PLAYERS, contentOf: id };
    const next = await owner.call('matches.create', request);
    expect((await ana.look(next.id)).seats).toEqual(['p2']);
    await expect(ana.look(id)).rejects.toThrow('not played at your table');

    await owner.call('matches.delete', next);
    expect(await ana.visit()).toBeNull();
    expect(ana.client.notices.at(-1)).toEqual({ type: 'visit', visit: null });
  });
});
