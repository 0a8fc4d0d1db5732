import Vips from 'wasm-vips';
import { expect, test } from 'vitest';
import {
  contentSchema,
  createCompanion,
  describeEvent,
  describeProposal,
  recordsOf,
  scenariosPlayed,
  scriptOf,
} from '#shared/games/companion';
import { Random, SeededContext } from '#shared/kernel';
import { campaignPlayer, companion, content, openingInputs } from '#tests/support/companion';
import { Device, play } from '#tests/support/tables';
import { layTable, testServer } from '#tests/support/test-server';

const SCENARIOS = 30;
/** Each phone's inputs between two drops: too few for the limit on messages a second. */
const DROP_EVERY = 20;
const [seed, setup] = [1, { characters: 4 }];

test(
  'four guests play thirty scenarios by themselves, through drops and a restart',
  { timeout: 120_000 },
  async () => {
    let server = await testServer();
    const { id, number } = await layTable(server.owner, 'companion', setup, {
      seed,
      freeUndo: true,
    });
    const guests = [];
    for (const seat of ['c1', 'c2', 'c3', 'c4'])
      guests.push(await (await Device.at(server.origin, number, seat)).sit(seat));

    // The same match is played here, to choose the inputs and to say what the guests must see.
    const events = [];
    const context = new SeededContext(seed, (event) => events.push(event));
    const state = companion.start(setup, context);
    const [next, faults] = [
      campaignPlayer(Random.named(seed, 'play'), 14),
      Random.named(seed, 'faults'),
    ];
    const [seen, counts] = [new Set(), { drops: 0, restarts: 0 }];
    const sent = [0, 0, 0, 0];
    for (let index = 1; scenariosPlayed(state) < SCENARIOS; index++) {
      const [seat, input] = next(state);
      events.length = 0;
      companion.apply(state, seat, input, context);
      const place = seat === 'table' ? faults.below(4) : Number(seat[1]) - 1;
      const guest = guests[place];
      const request = { id, seat, input, inputId: `input-${index}` };
      const isRestart =
        counts.restarts === 0 &&
        scenariosPlayed(state) > 12 &&
        scriptOf(state).proposals.length > 0;
      if (isRestart || ++sent[place] % DROP_EVERY === 0) {
        // The phone drops before the answer comes, and sends the input again.
        void guest.client.request('matches.play', request);
        await guest.disconnect();
        if (isRestart) {
          await server.close();
          server = await testServer({ owner: await server.owner.reopen() });
        }
        await Promise.all((isRestart ? guests : [guest]).map((it) => it.connect(server.origin)));
        counts[isRestart ? 'restarts' : 'drops']++;
      }
      const { reason, update } = await guest.call('matches.play', request);
      expect([reason, update?.length]).toEqual([undefined, index + 1]);

      for (const { type } of [input, ...events]) seen.add(type);
      for (const { kind, side, boost, levelChange } of state.figures)
        for (const it of [kind, side, boost && 'boost', levelChange && 'level']) seen.add(it);
      if (input.type === 'next-scenario' || (input.type === 'rule' && faults.below(4) === 0)) {
        const opened = await guest.call('matches.open', { id, recent: 0 });
        expect(opened.update.view).toEqual(companion.view(state, [`c${place + 1}`]));
        const told = (lookup) => [
          ...events.map((event) => describeEvent(lookup, event)),
          ...scriptOf(state).proposals.map((it) => describeProposal({ lookup, state }, it).title),
        ];
        expect(told(createCompanion(contentSchema.parse(opened.content)).lookup)).toEqual(
          told(companion.lookup),
        );
      }
    }

    const { view } = await guests[0].look(id);
    expect([recordsOf(view).length, counts.restarts, counts.drops > SCENARIOS]).toEqual([
      SCENARIOS,
      1,
      true,
    ]);
    const features =
      'rule section-opened treasure rewarded objective ally apart boost level set-x level-up perk buy sell take-item use-item recruit swap';
    expect(features.split(' ').filter((feature) => !seen.has(feature))).toEqual([]);
    const lists = ['retired', 'bench', 'unlocked', 'achievements', 'treasures', 'classes'];
    expect(lists.filter((list) => view.progress[list].length === 0)).toEqual([]);
  },
);

test('a guest gets the map of the revealed rooms, and nothing of the others', async () => {
  const { owner, origin } = await testServer();
  const { id, number } = await layTable(owner, 'companion', { characters: 2 });
  const viewOf = async () => (await owner.call('matches.open', { id })).update.view;
  for await (const [seat, input] of openingInputs(2, viewOf)) await play(owner, id, seat, input);
  const [guest, vips] = [await Device.at(origin, number), await Vips({ dynamicLibraries: [] })];
  const { picture, rooms, rules } = content.scenarios[0];
  const secrets = [picture, rules[0].note, ...rooms.flatMap((it) => [it.name, it.description])];

  async function received() {
    const opened = await guest.call('matches.open', { id });
    const { base64 } = await guest.call('pictures.get', {
      hash: opened.content.scenarios[0].picture,
    });
    const map = vips.Image.newFromBuffer(Buffer.from(base64, 'base64'));
    const isPainted = ([x, y]) =>
      map.crop(Math.round((x * map.width) / 100), Math.round((y * map.height) / 100), 8, 8).max() >
      8;
    return {
      told: secrets.filter((text) => JSON.stringify(opened).includes(text)),
      painted: rooms.map(({ monsters }) => monsters.some(({ at }) => isPainted(at))),
    };
  }

  expect(await received()).toEqual({ told: secrets.slice(2, 4), painted: [true, false, false] });
  await play(owner, id, 'table', { type: 'reveal', room: 1 });
  expect(await received()).toEqual({ told: secrets.slice(2, 6), painted: [true, true, false] });
  expect(await guest.call('pictures.get', { hash: picture })).toBeNull();
});
