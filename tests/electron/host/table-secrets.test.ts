import { expect, onTestFinished, test, vi } from 'vitest';
import { findModule } from '#electron/host/catalog';
import { Random } from '#shared/kernel';
import { openingInputs } from '#tests/support/companion';
import { Device, play } from '#tests/support/tables';
import { layTable, testServer } from '#tests/support/test-server';

const SEED = 1_987_654_321;

/** Ana and Ben at a table. All that is ever sent to Ana is recorded below the WebSocket. */
async function tapped(game, setup, [anasSeat, bensSeat], options = {}) {
  const { owner, origin } = await testServer();
  const { id, number } = await layTable(owner, game, setup, { seed: SEED, ...options });
  const ana = await (await Device.at(origin, number, 'Ana')).sit(anasSeat);
  const ben = await (await Device.at(origin, number, 'Ben')).sit(bensSeat);
  const deviceOf = (seat) => ({ [anasSeat]: ana, [bensSeat]: ben })[seat] ?? owner;

  /** Asks for all that a guest can, also in the name of other seats, and returns the recording. */
  async function pry(seats) {
    await ana.call('matches.open', { id, seats });
    await ana.call('matches.changes.get', { id, since: 0 });
    await ana.visit();
    const bytes = Buffer.concat(ana.client.received).toString('latin1');
    const { entries } = owner.host.storage.matches.load(id).journal;
    const hidden = [String(SEED), ...entries.map(({ hash }) => hash)];
    expect(hidden.filter((secret) => bytes.includes(secret))).toEqual([]);
    return bytes;
  }
  return { owner, id, ana, ben, deviceOf, pry };
}

/** Each message in a recording. The host neither masks, splits nor compresses its frames. */
function messagesIn(recording) {
  const bytes = Buffer.from(recording, 'latin1');
  const messages = [];
  for (let at = 0; at < bytes.length;) {
    const short = bytes[at + 1];
    const head = short < 126 ? 2 : short === 126 ? 4 : 10;
    const length =
      head === 2 ? short : bytes.readUIntBE(at + (head === 4 ? 2 : 4), head === 4 ? 2 : 6);
    const payload = bytes.subarray(at + head, (at += head + length));
    if (length > 0) messages.push(payload.toString());
  }
  return messages;
}

/** Plays up to the last initiative, with the other two players' secrets as given. */
async function companionUntilReveal({ goal, initiatives }) {
  const table = await tapped('companion', { characters: 3 }, ['c1', 'c2'], { freeUndo: true });
  const { id, deviceOf, pry } = table;
  const viewOf = async (seat) =>
    (await deviceOf(seat).call('matches.open', { id, recent: 0 })).update.view;
  const dealt = {};
  for await (const [seat, input] of openingInputs(3, viewOf)) {
    if (input.type === 'goal') {
      dealt[seat] = (await viewOf(seat)).secrets.find((one) => one.seat === seat).offered;
      if (seat !== 'c1') input.goal = dealt[seat][goal];
    }
    await play(deviceOf(seat), id, seat, input);
  }
  const enter = (seat, initiative) =>
    play(deviceOf(seat), id, seat, { type: 'initiative', initiative });
  await enter('c2', initiatives[0]);
  await table.ana.call('matches.undo', { id, seat: 'c1', inputId: 'peek' });
  await enter('c2', initiatives[1]);
  await enter('c3', initiatives[2]);

  const heard = async () =>
    messagesIn(await pry(['c1', 'c2', 'c3'])).map((text) =>
      text.replace(/[0-9a-f-]{36}/g, 'ID').replace(/\b\d{13}\b/g, '0'),
    );
  const before = await heard();
  await enter('c1', 50);
  return { dealt, before, after: await heard() };
}

test('no byte sent to a guest holds another player’s goal or unrevealed initiative', async () => {
  const one = await companionUntilReveal({ goal: 0, initiatives: [11, 12, 87] });
  const other = await companionUntilReveal({ goal: 1, initiatives: ['rest', 93, 4] });
  // Whatever the others choose, Ana is sent the same, in the same order, until the reveal.
  expect(one.before).toEqual(other.before);
  expect(one.after).not.toEqual(other.after);

  // The content lists every goal there is, dealt or not.
  const withoutContent = (text) =>
    JSON.stringify(JSON.parse(text), (key, value) => (key === 'content' ? undefined : value));
  const said = one.after.map(withoutContent).join();
  const isSaid = (goal) => said.includes(`"${goal}"`);
  expect(one.dealt.c1.map(isSaid)).toEqual([true, true]);
  expect([...one.dealt.c2, ...one.dealt.c3].map(isSaid)).toEqual([false, false, false, false]);
});

/** The cards in a message that lie in a hand, an army, a deck or an offer, by whose they are. */
function cardsIn(text) {
  const found = [];
  const note = (seats, ...piles) =>
    found.push(
      ...piles
        .flat()
        .filter(Boolean)
        .map(() => seats),
    );
  JSON.parse(text, (key, value) => {
    if (key === 'content') return undefined;
    if (value?.hand) note([value.seat], value.hand, value.army);
    if (['drew', 'committed'].includes(value?.type)) note([value.seat], value.cards);
    if (value?.give) note([value.from, value.to], value.give, value.take);
    if (value?.prizes && value.stack) note([], value.stack, ...Object.values(value.decks));
    return value;
  });
  return found;
}

test('no byte sent to a guest of Kingdoms holds another’s hand, army or offer before the end', async () => {
  const players = [{ name: 'A' }, { name: 'B' }, { name: 'C' }, { name: 'D', bot: 'tactical' }];
  const { owner, id, ana, ben, deviceOf, pry } = await tapped('kingdoms', { players }, [
    'p1',
    'p2',
  ]);
  const game = findModule('kingdoms').create((await owner.call('matches.open', { id })).content);
  const random = new Random(3);
  const now = async (seat) =>
    (await owner.call('matches.changes.get', { id, since: 0, recent: 0, seats: [seat] })).update;

  const afterBot = () =>
    vi.waitUntil(
      async () => {
        const update = await now('p3');
        return update.prompts.every(({ seat }) => seat !== 'p4') && update;
      },
      { interval: 1, timeout: 60_000 },
    );
  // The limit on a guest's rate of messages reads this clock.
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());

  for (let update = await afterBot(); update.view.turn < 4; update = await afterBot()) {
    const seat = update.prompts[0].seat;
    const request = { id, since: 0, recent: 0, seats: [seat] };
    const { view } = (await deviceOf(seat).call('matches.changes.get', request)).update;
    await play(deviceOf(seat), id, seat, game.randomInput(view, seat, random));
    vi.advanceTimersByTime(1000);
  }

  const messages = messagesIn(await pry(['p1', 'p2', 'p3', 'p4']));
  const cards = messages.flatMap(cardsIn);
  expect(cards.length).toBeGreaterThan(100);
  expect(cards.filter((seats) => !seats.includes('p1'))).toEqual([]);
  const events = (await ana.call('matches.open', { id })).history.flat();
  expect(events.some(({ offer }) => offer && ![offer.from, offer.to].includes('p1'))).toBe(true);
  // The same search does find Ben's cards in what Ben was sent.
  const bens = messagesIn(Buffer.concat(ben.client.received).toString('latin1')).flatMap(cardsIn);
  expect(bens).toContainEqual(['p2']);
});
