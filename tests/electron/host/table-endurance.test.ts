import { expect, onTestFinished, test } from 'vitest';
import { SocketLink } from '#renderer/transport/socket-link';
import { content } from '#tests/support/companion';
import { FaultyRelay } from '#tests/support/faulty-relay';
import { testHost, withDatabase } from '#tests/support/hosts';
import { Served } from '#tests/support/serve';
import { play } from '#tests/support/tables';
import { layTable } from '#tests/support/test-server';

const CLIENTS = 8;
const INPUTS = 5000;
const IN_FLIGHT = 5;

/** A guest on the browser's own link, which keeps the newest position that it has heard of. */
function follower(port, index, id) {
  const guest = { latest: { length: 0 }, hasJoined: false };
  const take = (update) => update.length > guest.latest.length && (guest.latest = update);
  const events = {
    notice: (notice) => notice.type === 'match' && take(notice.update),
    connection: (isBack) => isBack && guest.hasJoined && catchUp(),
  };
  const link = new SocketLink(
    `ws://127.0.0.1:${port}/socket?device=a-key-for-device-${index}`,
    events,
    true,
  );
  onTestFinished(() => link.close());

  async function call(method, params) {
    const reply = await link.send(method, params);
    if (!reply.ok) throw new Error(reply.message);
    if (reply.value?.update) take(reply.value.update);
    return reply.value;
  }
  const catchUp = () => call('matches.changes.get', { id, since: guest.latest.length, recent: 0 });
  return Object.assign(guest, { call });
}

test(
  '8 clients send 5,000 inputs through drops, resends and a SIGKILL; all end equal and each counts once',
  { timeout: 300_000 },
  async () => {
    const owner = await testHost();
    const { id, number } = await layTable(
      owner,
      'companion',
      { characters: 2 },
      { freeUndo: true },
    );
    const start = await play(owner, id, 'c1', {
      type: 'join',
      class: content.classes[0].id,
      level: 1,
    });
    owner.host.close();
    const server = await new Served(['--data', owner.data]).start();
    onTestFinished(() => server.kill());
    const relay = new FaultyRelay(Number(new URL(server.url).port), 8000);
    onTestFinished(() => relay.close());
    const port = await relay.start();

    const guests = Array.from({ length: CLIENTS }, (_, index) => follower(port, index, id));
    const acknowledged = [];
    let restart;
    await Promise.all(
      guests.map(async (guest, index) => {
        guest.hasJoined = (await guest.call('guest.join', { number, name: `G${index}` })).joined;
        const input = { type: 'adjust-ledger', character: 'c1', field: 'gold', by: index + 1 };
        let sent = 0;
        async function sendInTurn() {
          while (sent < INPUTS / CLIENTS) {
            const inputId = `${index}:${sent++}`;
            const result = await guest.call('matches.play', { id, seat: 'table', input, inputId });
            expect(result.reason).toBeUndefined();
            if (acknowledged.push(inputId) === INPUTS / 2) {
              restart = server.kill().then(() => server.start());
            }
          }
        }
        await Promise.all(Array.from({ length: IN_FLIGHT }, sendInTurn));
      }),
    );
    await restart;

    const lengths = () => guests.map(({ latest }) => latest.length);
    await expect
      .poll(lengths, { timeout: 60_000 })
      .toEqual(guests.map(() => start.length + INPUTS));
    const goldOf = ({ view }) => view.characters[0].gold;
    const paid = guests.reduce((sum, _, index) => sum + ((index + 1) * INPUTS) / CLIENTS, 0);
    expect(goldOf(guests[0].latest)).toBe(goldOf(start) + paid);
    for (const { latest } of guests) expect(latest).toEqual(guests[0].latest);

    const stored = withDatabase(owner.data, (database) =>
      database
        .prepare('SELECT input_id FROM entries WHERE position >= ?')
        .pluck()
        .all(start.length),
    );
    expect(stored.sort()).toEqual(acknowledged.sort());
    expect(Math.min(relay.cuts.requestLost, relay.cuts.answerLost)).toBeGreaterThan(10);
  },
);
