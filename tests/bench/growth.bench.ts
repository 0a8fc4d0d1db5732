// What a host's work costs in a long match, on a large map and with a large library.
import { randomUUID } from 'node:crypto';
import { median } from 'd3-array';
import { PATCHES_PARAMETER } from '#shared/protocol';
import { Fight } from '#tests/support/fight';
import { Scratch } from '#tests/support/scratch';
import { Served } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';
import { play } from '#tests/support/tables';
import { endlessDrafts, variants } from './hoard';
import type { Measurement } from './report';
import { withHost } from './with-host';

const WAIT = { type: 'action', action: 'wait' };
const UNDOS = 31;

const ratio = (name, [large, small], unit, atMost) => ({
  name,
  value: large / small,
  unit: '×',
  atMost,
  detail: `${Number(large.toPrecision(3))} ${unit} and ${Number(small.toPrecision(3))} ${unit}`,
});

/** An open square, on which heroes wait beside monsters that do nothing. */
async function standOff(host, side, creatures) {
  const { content } = await host.call('content.get', { game: 'battle' });
  const drafts = endlessDrafts(content);
  const at = (index) => [index % 12, Math.floor(index / 12)];
  const setup = {
    title: 'Stand-off',
    map: { name: 'Square', rows: Array(side).fill('.'.repeat(side)) },
    heroes: [0, 1].map((index) => ({
      id: `hero-${index}`,
      at: at(index),
      build: content.heroes[index],
    })),
    monsters: Array.from({ length: creatures - 2 }, (_, index) => ({
      id: `post-${index}`,
      monster: drafts[0].value.id,
      at: at(index + 2),
    })),
  };
  return Fight.start(host, { setup, drafts, freeUndo: true });
}

async function wait(fight, count) {
  for (let played = 0; played < count; played++) {
    fight.update = await play(fight.caller, fight.id, fight.update.prompts[0].seat, WAIT);
  }
  return fight.id;
}

/** The median of each match's undos. They take turns, so that a busy moment hits all alike. */
async function timeUndos(host, ids) {
  const times = ids.map(() => []);
  for (const id of ids) await host.call('matches.open', { id, recent: 0 });
  for (let round = 0; round < UNDOS; round++) {
    for (const [index, id] of round % 2 ? ids.entries() : [...ids.entries()].reverse()) {
      const began = performance.now();
      const result = await host.call('matches.undo', { id, seat: 'hero-0', inputId: randomUUID() });
      times[index].push(performance.now() - began);
      if (!result.accepted) throw new Error(result.reason);
    }
  }
  return times.map((some) => median(some));
}

async function undoCost(data, what, [side, creatures], lengths) {
  const [ids, live] = await withHost(data, async (host) => {
    const made = [];
    for (const length of lengths)
      made.push(await wait(await standOff(host, side, creatures), length + 2 * UNDOS));
    return [made, await timeUndos(host, made)];
  });
  const restarted = await withHost(data, (host) => timeUndos(host, ids));
  const name = `Undo after ${lengths[0].toLocaleString('en')} inputs against ${lengths[1]}${what}`;
  return [ratio(name, live, 'ms', 1.5), ratio(`${name}, restarted`, restarted, 'ms', 1.5)];
}

async function bytesSent(data) {
  const server = await new Served(['--data', data]).start();
  try {
    const client = await SocketClient.connect(`${server.url}&${PATCHES_PARAMETER}=1`);
    const bytes = [];
    for (const side of [256, 12]) {
      const fight = await standOff(client, side, 3);
      client.received.length = 0;
      await wait(fight, 10);
      bytes.push(Buffer.concat(client.received).length / 10);
    }
    return ratio('Bytes sent for a Wait on 256 by 256 against 12 by 12', bytes, 'B', 2);
  } finally {
    await server.kill();
  }
}

/** All that the second playtest adds to the rows. The first has stored the library. */
function bytesStored(data, count) {
  return withHost(data, async (host) => {
    const { content } = await host.call('content.get', { game: 'battle' });
    const items = variants(content.monsters, count).map((value) => ({ kind: 'monsters', value }));
    await host.call('library.add', { game: 'battle', items });
    const playtest = (hp) =>
      Fight.start(host, {
        playtest: true,
        drafts: [{ ...items[0], value: { ...items[0].value, hp } }],
      });
    const stored = () =>
      ['content', 'matches', 'entries']
        .map((table) => host.database.prepare(`SELECT * FROM ${table}`).raw().all())
        .flat(2)
        .join('').length;
    await playtest(20);
    const before = stored();
    await playtest(21);
    return stored() - before;
  });
}

/** What the saves add to the database's file, with its indexes. */
function historyGrowth(data) {
  return withHost(data, async (host) => {
    const ref = { game: 'battle', kind: 'monsters', id: 'cinder-wyrm' };
    const { saved } = await host.call('library.open', ref);
    const size = () =>
      host.database.pragma('page_count', { simple: true }) *
      host.database.pragma('page_size', { simple: true });
    const before = size();
    for (let hp = 100; hp < 1100; hp++)
      await host.call('library.save', { ...ref, value: { ...saved, hp } });
    return {
      name: 'A thousand saves of one monster',
      value: (size() - before) / 1e6,
      unit: 'MB',
      atMost: 2,
    };
  });
}

export async function measure(): Promise<Measurement[]> {
  const scratch = new Scratch();
  const fresh = () => scratch.path(randomUUID());
  try {
    const stored = [await bytesStored(fresh(), 400), await bytesStored(fresh(), 40)];
    return [
      ...(await undoCost(fresh(), '', [12, 3], [1000, 100])),
      ...(await undoCost(fresh(), ', 64 creatures on 256 by 256', [256, 64], [60, 6])),
      await bytesSent(fresh()),
      await historyGrowth(fresh()),
      ratio('Bytes stored by a playtest after an edit, 400 items against 40', stored, 'B', 1.5),
    ];
  } finally {
    scratch.remove();
  }
}
