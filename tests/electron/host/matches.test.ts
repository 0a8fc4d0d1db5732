import { describe, expect, test, vi } from 'vitest';
import { battleModule } from '#shared/games/battle';
import { battleRequests } from '#shared/games/battle/contract';
import { requestSchemas } from '#shared/protocol';
import { Fight } from '#tests/support/fight';
import { countRows, scratchFolder, testHost, withDatabase } from '#tests/support/hosts';

/** Changes how the battle is built, for one test. */
function alterBattle(changes) {
  const create = battleModule.create.bind(battleModule);
  const spy = vi.spyOn(battleModule, 'create').mockImplementation((content) => {
    const game = create(content);
    return Object.assign(Object.create(game), changes(game));
  });
  return { [Symbol.dispose]: () => spy.mockRestore() };
}

describe('playing', () => {
  test('a fight that is reopened after every input ends as one that never was', async () => {
    const steady = await Fight.start(await testHost());
    const fight = await Fight.start(await testHost());
    for (let move = 0; move < 12; move++) {
      await fight.play();
      fight.caller = await fight.caller.reopen();
      expect(await fight.stored()).toEqual(fight.update);
    }
    const end = await fight.play(5000);
    expect(end.outcome).not.toBeNull();
    expect({ ...end, id: steady.id }).toEqual(await steady.play(5000));
    expect(await fight.caller.call('matches.list', {})).toMatchObject([
      { inputs: end.length - 1, outcome: end.outcome, standing: expect.stringMatching(/\w/) },
    ]);
  });

  test('an input is committed before anyone hears of it', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner);
    const seen = [];
    owner.host.onNotice(({ type, update }) => {
      if (type === 'match') seen.push([update.length, countRows(owner.data, 'entries')]);
    });
    await fight.play(2);
    expect(seen).toEqual([
      [2, 2],
      [3, 3],
    ]);
  });

  test('a write that fails halfway changes nothing, and the input can be sent again', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner);
    const move = fight.nextMove();
    const run = (sql) => withDatabase(owner.data, (database) => database.exec(sql));
    run("CREATE TRIGGER jam BEFORE UPDATE ON matches BEGIN SELECT RAISE(ABORT, 'jammed'); END");
    owner.notices.length = 0;
    using _quiet = vi.spyOn(console, 'error').mockReturnValue();

    await expect(owner.call('matches.play', move)).rejects.toThrow(/saves are safe.*jammed/);
    expect(owner.notices).toEqual([]);
    expect(countRows(owner.data, 'entries')).toBe(1);
    expect(await fight.stored()).toEqual(fight.update);

    run('DROP TRIGGER jam');
    expect(await owner.call('matches.play', move)).toMatchObject({ update: { length: 2 } });
  });

  test('an input that is sent again counts once, even after a restart', async () => {
    const owner = await testHost();
    const move = (await Fight.start(owner)).nextMove();
    const first = await owner.call('matches.play', move);
    expect(await owner.call('matches.play', move)).toEqual(first);
    expect(await (await owner.reopen()).call('matches.play', move)).toEqual(first);
    expect(countRows(owner.data, 'entries')).toBe(2);
  });

  test('an illegal move gets its reason and changes nothing', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner);
    const move = fight.nextMove();
    const play = (changes) => owner.call('matches.play', { ...move, ...changes });
    const refused = (reason) => ({ accepted: false, reason: expect.stringMatching(reason) });
    const input = { type: 'action', action: 'move', to: [200, 200] };

    expect(await play({ input })).toEqual(refused(/\w/));
    expect(await play({ seat: 'stranger' })).toEqual(refused(/stranger/));
    await expect(play({ input: { type: 'cheat' } })).rejects.toThrow(/move is not valid. type/);
    expect(await fight.stored()).toEqual(fight.update);
  });

  test('an undo is stored, names who asked, and counts once', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner, { freeUndo: true });
    expect(fight.update.undo).toEqual({ reason: 'There is nothing to undo.' });
    const { view } = await fight.play(2);
    const { seat } = (await fight.play()).undo;
    const undo = { id: fight.id, seat, inputId: 'undo' };
    await owner.call('matches.undo', undo);
    await owner.call('matches.undo', undo);

    const opened = await (await owner.reopen()).call('matches.open', { id: fight.id });
    expect(opened.update).toMatchObject({ length: 5, undoneBy: seat, view });
    expect(opened.history).toHaveLength(3);
    expect(opened.summary.inputs).toBe(2);
  });

  test("clients get only what the game's view and viewEvent let through", async () => {
    using _secretive = alterBattle((game) => ({
      view: (state, seats) => ({ ...game.view(state, seats), seenBy: seats }),
      viewEvent: (event) => (event.type === 'battle_started' ? { type: 'veiled' } : null),
    }));
    const owner = await testHost();
    const fight = await Fight.start(owner);
    const { events, view } = await fight.play();
    const { history, header } = await owner.call('matches.open', { id: fight.id });
    expect(events).toEqual([]);
    expect(history).toEqual([[{ type: 'veiled' }], []]);
    expect(view.seenBy).toEqual(header.setup.heroes.map((hero) => hero.id));
  });
});

describe('saved matches', () => {
  test('can be copied, and the copy goes its own way', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner);
    const before = await fight.play(3);
    const copy = await owner.call('matches.copy', { id: fight.id, name: 'Kept', kept: true });
    await fight.play();
    expect(copy).toMatchObject({ name: 'Kept', inputs: 3, kept: true });
    expect((await owner.call('matches.open', copy)).update).toEqual({ ...before, id: copy.id });
    expect(await owner.call('matches.list', { game: 'battle', limit: 1 })).toMatchObject([
      { id: fight.id },
    ]);
  });

  test('open with only their recent history if asked, less what was undone', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner, { freeUndo: true });
    const { id, undo } = await fight.play(5);
    fight.update = (await owner.call('matches.undo', { id, ...undo, inputId: 'undo' })).update;
    await fight.play();
    const { history } = await owner.call('matches.open', { id });
    const recent = await (await owner.reopen()).call('matches.open', { id, recent: 2 });
    expect(history).toHaveLength(6);
    expect(recent).toMatchObject({ earlier: 4, history: history.slice(4) });
  });

  test('are listed by latest play, renamed as plain text and deleted', async () => {
    const owner = await testHost();
    const [first, second] = [await Fight.start(owner), await Fight.start(owner)];
    await first.play();
    const name = "Žluťoučký 竜'); DROP TABLE matches; --";
    await owner.call('matches.rename', { id: second.id, name });
    expect(await owner.call('matches.list', {})).toMatchObject([{ id: first.id }, { name }]);
    expect(countRows(owner.data, 'content')).toBe(1);

    await owner.call('matches.delete', { id: first.id });
    await expect(first.play()).rejects.toThrow(/no longer exists/);
    expect(countRows(owner.data, 'content')).toBe(1);
    await owner.call('matches.delete', { id: second.id });
    expect(['entries', 'content'].map((table) => countRows(owner.data, table))).toEqual([0, 0]);
  });

  test('keep the content they began with, and lend it to a rematch', async () => {
    const plain = await testHost();
    const shipped = (await plain.call('content.get', { game: 'battle' })).content;
    const weapons = [{ ...shipped.weapons[0], name: 'Borrowed' }];
    const pack = scratchFolder().write('pack.json', JSON.stringify({ weapons }));
    const packed = await plain.reopen({ packs: [pack] });
    const { id } = await Fight.start(packed);

    const owner = await packed.reopen();
    const hasBorrowed = async (match) => {
      const { content } = await owner.call('matches.open', { id: match });
      return content.weapons.some((weapon) => weapon.name === 'Borrowed');
    };
    expect(await hasBorrowed(id)).toBe(true);
    expect(await hasBorrowed((await Fight.start(owner, { contentOf: id })).id)).toBe(true);
    expect(await hasBorrowed((await Fight.start(owner)).id)).toBe(false);
  });

  test('resume through migrate under newer rules, and are refused under older ones', async () => {
    const fight = await Fight.start(await testHost());
    await fight.play(2);
    {
      using _newer = alterBattle((game) => ({
        rulesVersion: game.rulesVersion + 1,
        migrate: (saved, from) => ({ ...game.migrate(saved, from), migratedFrom: from }),
        view: (state, seats) => ({ ...game.view(state, seats), from: state.migratedFrom }),
      }));
      fight.caller = await fight.caller.reopen();
      expect((await fight.stored()).view.from).toBe(battleModule.rulesVersion);
      expect((await fight.play()).length).toBe(4);
    }
    fight.caller = await fight.caller.reopen();
    await expect(fight.stored()).rejects.toThrow(/newer Beadwheel/);
  });
});

describe('requests', () => {
  test('every method checks its parameters', async () => {
    const { host } = await testHost();
    const guest = host.connectGuest({ device: 'a phone', address: '' }, () => undefined);
    for (const method of Object.keys({ ...requestSchemas, ...battleRequests })) {
      const caller = method.startsWith('guest.') ? guest : host;
      expect((await caller.call(method, 'text')).message, method).toMatch(/request is not valid/);
    }
    expect(host.call('constructor', {}).message).toMatch(/does not know that request/);
  });

  test('an unknown game or an unfit set-up is explained, and nothing is stored', async () => {
    const owner = await testHost();
    await expect(Fight.start(owner, { game: 'toString' })).rejects.toThrow(/no game called/);
    await expect(Fight.start(owner, { setup: {} })).rejects.toThrow(/set-up is not valid. title/);
    const { id } = await Fight.start(owner);
    const { setup } = (await owner.call('matches.open', { id })).header;
    setup.monsters[0].monster = 'nobody';
    await expect(Fight.start(owner, { setup })).rejects.toThrow(/nobody/);
    expect(countRows(owner.data, 'matches')).toBe(1);
  });
});
