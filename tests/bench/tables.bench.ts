import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { GUEST_LIMITS } from '#shared/protocol';
import { openingInputs } from '#tests/support/companion';
import { Scratch } from '#tests/support/scratch';
import { Served } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';
import { Device, play } from '#tests/support/tables';
import type { Measurement } from './report';

const CLIENTS = 8;
const [FEW, MANY] = [50, 5000];
const SAMPLES = 200;
/** Each table is timed for this many inputs, so that "after 50" stays near 50. */
const SAMPLES_A_TABLE = 20;
const INPUT = { type: 'adjust', figure: 'c1', field: 'xp', by: 1 };

/** A companion of four characters in its first round, after this many inputs. */
async function matchAfter(owner, inputs) {
  const setup = { characters: 4 };
  const { id } = await owner.call('matches.create', { game: 'companion', name: 'Timed', setup });
  let { update } = await owner.call('matches.open', { id });
  for await (const [seat, input] of openingInputs(4, () => update.view)) {
    update = await play(owner, id, seat, input);
  }
  while (update.length <= inputs) update = await play(owner, id, 'table', INPUT);
  return id;
}

async function seatGuests(owner, origin, id) {
  const { number } = await owner.call('tables.share', { matchId: id, offersAll: true });
  const guests = [];
  for (let index = 0; index < CLIENTS; index++) {
    const guest = await Device.at(origin, number, `Guest ${index}`);
    guests.push(index < 4 ? await guest.sit(`c${index + 1}`) : guest);
  }
  await play(owner, id, 'table', INPUT);
  await Promise.all(guests.map((guest) => guest.visit()));
  return { id, guests };
}

/** From one guest's sending an input until the last of them has its update. */
async function timeInput({ id, guests }, turn) {
  const arrivals = guests.map(
    ({ client }) => new Promise((arrive) => client.socket.once('message', arrive)),
  );
  const request = { id, seat: 'table', input: INPUT, inputId: randomUUID() };
  const began = performance.now();
  const answer = guests[turn % CLIENTS].call('matches.play', request);
  await Promise.all(arrivals);
  const time = performance.now() - began;
  const { length } = (await answer).update;
  if (guests.some(({ client }) => client.notices.at(-1).update?.length !== length)) {
    throw new Error('A guest was timed by something other than its update.');
  }
  await pause(1000 / GUEST_LIMITS.messagesPerSecond / CLIENTS);
  return time;
}

const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

export async function measure(): Promise<Measurement[]> {
  const scratch = new Scratch();
  const server = await new Served(['--data', scratch.path('data')]).start();
  try {
    const { origin } = new URL(server.url);
    const owner = await SocketClient.connect(server.url);
    const long = await seatGuests(owner, origin, await matchAfter(owner, MANY));
    const [few, many] = [[], []];
    while (few.length < SAMPLES) {
      const short = await seatGuests(owner, origin, await matchAfter(owner, FEW));
      // They take turns, so that a busy moment hits both alike.
      for (let turn = 0; turn < SAMPLES_A_TABLE; turn++) {
        few.push(await timeInput(short, turn));
        many.push(await timeInput(long, turn));
      }
      await Promise.all(short.guests.map((guest) => guest.disconnect()));
    }
    return [
      {
        name: 'An input to the last of 8 clients, after 5,000 inputs against 50',
        value: median(many) / median(few),
        unit: '×',
        atMost: 1.5,
        detail: `medians of ${SAMPLES}: ${median(many).toFixed(2)} ms and ${median(few).toFixed(2)} ms`,
      },
    ];
  } finally {
    await server.kill();
    scratch.remove();
  }
}
