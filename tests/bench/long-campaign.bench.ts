import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { scenariosPlayed } from '#shared/games/companion';
import { Match, Random, sumOf } from '#shared/kernel';
import { GUEST_LIMITS } from '#shared/protocol';
import { campaignPlayer, companion } from '#tests/support/companion';
import { Scratch } from '#tests/support/scratch';
import { Served } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';
import { Device, play } from '#tests/support/tables';
import type { Measurement } from './report';

const SEATS = ['c1', 'c2', 'c3', 'c4'];
/** Inputs in play: few on the way to the hundredth scenario, and an evening's worth when timed. */
const [SHORT, LONG] = [6, 120];
/** The shipped scenarios are played in turn, so both tables are then timed in the same one. */
const BEFORE = 100;

/** A table that has played so many scenarios, with a twin here that chooses its inputs. */
async function tableAfter(owner, origin, scenarios) {
  const options = { seed: 1, setup: { characters: SEATS.length }, freeUndo: true };
  const { id } = await owner.call('matches.create', {
    game: 'companion',
    name: 'Timed',
    ...options,
  });
  const twin = Match.start(companion, options);
  const next = campaignPlayer(Random.named(1, 'earlier'), SHORT);
  while (twin.state.stage === 'party' || scenariosPlayed(twin.state) < scenarios) {
    const [seat, input] = next(twin.state);
    twin.commit(twin.play(seat, input));
    await play(owner, id, seat, input);
  }
  const { number } = await owner.call('tables.share', { matchId: id, offersAll: true });
  const guests = [];
  for (const seat of SEATS) guests.push(await (await Device.at(origin, number, seat)).sit(seat));
  return {
    id,
    twin,
    guests,
    scenarios,
    next: campaignPlayer(Random.named(1, 'timed'), LONG),
    times: [],
    bytes: [],
  };
}

/** From one guest's sending an input until all four have its update. */
async function timeInput({ id, twin, guests, next, times, bytes }) {
  const [seat, input] = next(twin.state);
  twin.commit(twin.play(seat, input));
  const sender = guests[seat === 'table' ? times.length % SEATS.length : SEATS.indexOf(seat)];
  for (const { client } of guests) client.received.length = 0;
  const arrivals = guests.map(
    ({ client }) => new Promise((arrive) => client.socket.once('message', arrive)),
  );
  const began = performance.now();
  const { reason } = await sender.call('matches.play', { id, seat, input, inputId: randomUUID() });
  if (reason) throw new Error(reason);
  await Promise.all(arrivals);
  times.push(performance.now() - began);
  await pause(1000 / GUEST_LIMITS.messagesPerSecond / 2);
  bytes.push(sumOf(guests, ({ client }) => Buffer.concat(client.received).length) / guests.length);
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const mean = (values) => sumOf(values, Number) / values.length;

export async function measure(): Promise<Measurement[]> {
  const scratch = new Scratch();
  const server = await new Served(['--data', scratch.path('data')]).start();
  try {
    const { origin } = new URL(server.url);
    const owner = await SocketClient.connect(server.url);
    const [first, late] = [
      await tableAfter(owner, origin, 0),
      await tableAfter(owner, origin, BEFORE),
    ];
    const isPlaying = ({ twin, scenarios }) => scenariosPlayed(twin.state) === scenarios;
    // They take turns, so that a busy moment hits both alike.
    while ([first, late].some(isPlaying))
      for (const table of [first, late].filter(isPlaying)) await timeInput(table);
    const compared = (what, figure, unit) => ({
      name: `${what} of an input, after a hundred scenarios against the first`,
      value: figure(late) / figure(first),
      unit: '×',
      atMost: 1.5,
      detail: `${figure(late).toFixed(2)} and ${figure(first).toFixed(2)} ${unit}, of ${late.times.length} and ${first.times.length} inputs`,
    });
    return [
      compared('Time', ({ times }) => median(times), 'ms (medians)'),
      compared('Bytes', ({ bytes }) => mean(bytes) / 1000, 'kB to each guest (means)'),
    ];
  } finally {
    await server.kill();
    scratch.remove();
  }
}
