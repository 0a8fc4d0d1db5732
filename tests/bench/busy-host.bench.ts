// How long a guest's input goes without a word while the owner has the host do long work.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { median } from 'd3-array';
import { keyOf } from '#shared/content/editing';
import { Scratch } from '#tests/support/scratch';
import { Served } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';
import { Device } from '#tests/support/tables';
import { makeLongFights, variants } from './hoard';
import type { Measurement } from './report';

const [ITEMS, INPUTS, ROUNDS, IDLE_SAMPLES] = [4000, 3000, 3, 40];
const SETUP = { players: [{ name: 'A' }, { name: 'B' }] };

async function seatGuest(owner, origin) {
  const { id } = await owner.call('matches.create', {
    game: 'kingdoms',
    name: 'Timed',
    setup: SETUP,
  });
  const { number } = await owner.call('tables.share', { matchId: id });
  const guest = await (await Device.at(origin, number)).sit('p1');
  let isReady = false;
  /** The milliseconds until the guest hears anything, and until it has its answer. */
  return async () => {
    isReady = !isReady;
    const input = { type: isReady ? 'ready' : 'reconsider' };
    const began = performance.now();
    const told = once(guest.client.socket, 'message').then(() => performance.now() - began);
    const reply = await guest.client.request('matches.play', {
      id,
      seat: 'p1',
      input,
      inputId: randomUUID(),
    });
    const answered = performance.now() - began;
    // A restore closes the table.
    if (reply.ok && !reply.value.accepted) throw new Error(reply.value.reason);
    return { told: await told, answered };
  };
}

/** The input leaves as the last byte of the owner's request does, before any word can have come. */
async function during(owner, origin, method, params) {
  const timeInput = await seatGuest(owner, origin);
  const sent = Promise.withResolvers();
  const done = once(owner.socket, 'message');
  owner.socket.send(JSON.stringify({ id: randomUUID(), method, params }), sent.resolve);
  await sent.promise;
  const times = await timeInput();
  await done;
  await owner.call('settings.get', {});
  return times;
}

export async function measure(): Promise<Measurement[]> {
  const scratch = new Scratch();
  const [long] = await makeLongFights(scratch.path('data'), [INPUTS]);
  const server = await new Served(['--data', scratch.path('data')]).start();
  try {
    const { origin } = new URL(server.url);
    const owner = await SocketClient.connect(server.url);
    const timeInput = await seatGuest(owner, origin);
    const idle = [];
    while (idle.length < IDLE_SAMPLES) idle.push((await pause(25).then(timeInput)).answered);

    const game = 'battle';
    const { content } = await owner.call('content.get', { game });
    const items = variants(content.monsters, ITEMS).map((value) => ({ kind: 'monsters', value }));
    const withoutItems = await owner.call('backups.export', {});
    await owner.call('library.add', { game, items });
    const works = {
      'a 4,000-item import': ['library.add', { game, items }],
      'a 4,000-item export': ['library.export', { game, keys: items.map(keyOf), form: 'zip' }],
      'the import of a match of 3,000 inputs': [
        'files.import',
        await owner.call('matches.export', { id: long }),
      ],
      'a restore': ['backups.restore', await owner.call('backups.export', {})],
    };
    const rows = [];
    for (const [name, request] of Object.entries(works)) {
      const times = [];
      while (times.length < ROUNDS) {
        if (request[0] === 'library.add') await owner.call('backups.restore', withoutItems);
        times.push(await during(owner, origin, ...request));
      }
      const [told, answered] = ['told', 'answered'].map((key) => median(times, (one) => one[key]));
      rows.push({
        name: `A guest is answered or told to wait during ${name}, against an idle host`,
        value: told / median(idle),
        unit: '×',
        atMost: 10,
        detail: `${told.toFixed(1)} ms and ${median(idle).toFixed(1)} ms; answered in ${answered.toFixed(0)} ms`,
      });
    }
    return rows;
  } finally {
    await server.kill();
    scratch.remove();
  }
}
