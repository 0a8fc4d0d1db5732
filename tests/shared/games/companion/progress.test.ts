import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  carriedSetup,
  choicesOf,
  contentSchema,
  createCompanion,
  deckOf,
  describeModifier,
  facesOf,
  progressOf,
  recordsOf,
  scenarioRecordOf,
  shopItems,
  statusOf,
} from '#shared/games/companion';
import { Match } from '#shared/kernel';
import { companion } from '#tests/support/companion';
import { TestTable } from '#tests/support/companion-table';

const scenario = (id, more = {}) => ({ id, name: id, rooms: [{ name: 'Hall' }], ...more });
const item = (id, more = {}) => ({ id, name: id, cost: 10, copies: 1, ...more });
const win = (table, id = 'trial') => table.toEvents(id).open().do('finish', { result: 'victory' });
const fund = (table, character, field, by) => table.do('adjust-ledger', { character, field, by });

test('a first victory and its ending open and close scenarios; a second gives only gold and XP', () => {
  const table = new TestTable({
    scenarios: [
      scenario('trial', {
        reward: {
          gold: 2,
          shared_gold: 5,
          prosperity: 1,
          achievements: ['Key'],
          unlocks: ['gate', 'vault', 'pit'],
        },
        sections: [{ id: 'flee', name: 'Flee', ending: true, reward: { blocks: ['pit'] } }],
      }),
      scenario('gate', { locked: true, needs: [{ won: ['pit'] }, { achievements: ['Key'] }] }),
      scenario('vault', {
        locked: true,
        needs: [{ achievements: ['Key', 'Key'] }, { without: ['Key'] }],
      }),
      scenario('pit', { locked: true }),
    ],
  });
  const statuses = () =>
    table.game.lookup.scenarios.all.map((it) => statusOf(table.state, it)).join();
  expect(statuses()).toBe('open,locked,locked,locked');
  expect(win(table).refusal('next-scenario')).toMatch(/ending/);
  for (const gold of [
    [5, 4],
    [7, 6],
  ]) {
    table.do('open-section', { section: 'flee' }).do('next-scenario');
    expect(statuses()).toBe('won,open,waiting,blocked');
    expect(table.state).toMatchObject({
      progress: { prosperity: 1 },
      characters: gold.map((gold) => ({ gold })),
    });
    win(table);
  }
});

test('XP earns a level, and a level or three checks a perk, which changes that character’s deck alone', () => {
  const perks = [
    { times: 2, remove: [{ value: -1 }], add: [{ value: 2, infuse: 'ice' }] },
    { ignores: 'scenario' },
  ];
  const table = new TestTable({
    classes: [{ id: 'hero', name: 'Hero', health: [8], perks }],
    modifiers: [{ value: -1, count: 3 }],
    scenarios: [
      scenario('trial', {
        rules: [{ effects: [{ effect: 'cards', card: 'minus-one', count: 2, penalty: true }] }],
      }),
    ],
  }).join();
  expect(table.refusal('perk', { perk: 0, taken: 2 }, 'c1')).toMatch(/earn the next perk/);
  expect(fund(table, 'c1', 'xp', 94).refusal('level-up', { level: 3 }, 'c1')).toMatch(/more XP/);
  fund(fund(table, 'c1', 'xp', 1), 'c1', 'checks', 3).do('level-up', { level: 3 }, 'c1');
  table.do('perk', { perk: 0, taken: 2 }, 'c1').do('perk', { perk: 1, taken: 1 }, 'c1');
  table.open().do('rule', { proposal: 0, apply: true });
  const faces = (pile) =>
    pile.left.map((index) => describeModifier(facesOf(table.game.lookup, pile)[index])).join();
  expect(table.state.modifiers.slice(1).map(faces)).toEqual([
    '−1,+2 (Ice),+2 (Ice)',
    '−1,−1,−1,−1,−1',
  ]);
});

test('the shop follows prosperity, reputation and its stock, and an item weighs on the deck', () => {
  const table = new TestTable({
    items: [item('mail', { prosperity: 2, minus_ones: 2 }), item('gem')],
  }).join();
  const buying = (seat) => table.refusal('buy', { item: 'mail' }, seat);
  expect(buying('c1')).toMatch(/no such item/);
  table.do('adjust-prosperity', { by: 4 }).do('adjust-table', { field: 'reputation', by: 7 });
  expect([fund(table, 'c1', 'gold', 7) && buying('c1'), shopItems(table.table).length]).toEqual([
    'Hero has only 7 gold.',
    1,
  ]);
  fund(table, 'c1', 'gold', 1).do('buy', { item: 'mail' }, 'c1');
  expect([buying('c2'), deckOf(table.table, table.state.characters[0]).left.length]).toEqual([
    'It is sold out.',
    3,
  ]);
  expect(table.do('sell', { item: 'mail' }, 'c1').state.characters[0]).toMatchObject({
    gold: 5,
    items: [],
  });
});

test('a long rest brings back spent items, and an impaired character uses none', () => {
  const table = new TestTable({
    items: [item('boots', { use: 'spent' }), item('tonic', { use: 'consumed' })],
  }).join();
  for (const id of ['boots', 'tonic'])
    table
      .do('adjust-progress', { list: 'stash', entry: id, on: true })
      .do('take-item', { item: id }, 'c1');
  table.round('rest', 1);
  for (const id of ['boots', 'tonic']) table.do('use-item', { figure: 'c1', item: id, used: true });
  table.finishRound();
  expect(table.figure('c1').used).toEqual(['tonic']);
  expect(
    table.give('c1', 'impair').refusal('use-item', { figure: 'c1', item: 'boots', used: true }),
  ).toMatch(/impaired/);
});

test('a character waits on the bench with all it has; one who retires leaves a perk and its items', () => {
  const table = fund(new TestTable({ items: [item('gem')] }).join(), 'c1', 'gold', 9);
  table
    .do('adjust-progress', { list: 'stash', entry: 'gem', on: true })
    .do('take-item', { item: 'gem' }, 'c1');
  const recruit = (seat, retire) => table.do('recruit', { class: 'hero', level: 2, retire }, seat);
  recruit('c1', false).do('swap', { name: 'Hero' }, 'c2');
  expect(table.state.characters).toMatchObject([
    { name: 'Hero 3', gold: 0, xp: 45 },
    { seat: 'c2', name: 'Hero', gold: 9 },
  ]);
  expect(recruit('c2', true).state.characters[1]).toMatchObject({ extraPerks: 1, gold: 0 });
  expect(progressOf(table.state)).toMatchObject({
    prosperity: 1,
    designs: ['gem'],
    bench: [{ name: 'Hero 2' }],
    retired: [{ name: 'Hero' }],
  });
});

test('old records are kept whole, and stay out of the views of a scenario in play', () => {
  const table = new TestTable().toEvents().do('draw-event', { deck: 'city' });
  table.do('event-option', { event: table.state.encounters[0].event, option: 0 });
  const records = [0, 1, 2].map(() => {
    table
      .open()
      .do('exhaust', { figure: 'c2', exhausted: true })
      .do('finish', { result: 'victory' });
    const record = scenarioRecordOf(table.table);
    return table.do('next-scenario') && record;
  });
  const seen = () => recordsOf(table.game.view(table.state, []));
  expect([seen(), carriedSetup(table.table).carried.chronicle]).toEqual([records, records]);
  expect(table.open() && seen()).toEqual(records.slice(-1));
});

test('a campaign of 0.1.0 goes on with today’s content, with all that it had', () => {
  const read = (name) =>
    readFileSync(new URL(`../../../goldens/0.1.0/companion/${name}`, import.meta.url), 'utf8');
  const old = createCompanion(contentSchema.parse(JSON.parse(read('content.json'))));
  const [header, ...lines] = read('4-characters.log').split('\n');
  const match = Match.start(old, JSON.parse(header));
  for (const [, kind, seat, input] of lines.flatMap((line) => [
    /^(input|undo) (\S+) ?(.*)/.exec(line) ?? [],
  ])) {
    if (kind && match.state.chronicle.length === 0)
      match.commit(
        kind === 'undo'
          ? match.undo(seat)
          : match.play(seat, old.schemas.input.parse(JSON.parse(input))),
      );
  }
  const setup = companion.schemas.setup.parse(
    carriedSetup({ lookup: old.lookup, state: match.state }),
  );
  const { state } = Match.start(companion, { seed: 1, setup });
  expect([companion.checkSetup(setup), match.state.chronicle.length]).toEqual([null, 1]);
  expect([state.characters, recordsOf(state)]).toEqual([
    match.state.characters,
    match.state.chronicle,
  ]);
});

test('a campaign that has no progress yet gets what its victories have opened', () => {
  const old = win(new TestTable()).do('next-scenario');
  const { state, game } = new TestTable({
    carried: carriedSetup(old.table).carried,
    scenarios: [
      scenario('trial', { reward: { gold: 50, achievements: ['Key'], unlocks: ['gate'] } }),
      scenario('gate', { locked: true, needs: [{ achievements: ['Key'] }] }),
    ],
  });
  expect(statusOf(state, game.lookup.scenarios.get('gate'))).toBe('open');
  expect(state.characters).toEqual(old.state.characters);
});

const card = (id, more = {}) => ({
  id,
  name: id,
  deck: 'city',
  options: [{ choice: 'Go' }],
  ...more,
});

test('a campaign has the events, shop, goals and random scenarios of its editions alone', () => {
  const edition = 'Fen';
  const table = new TestTable({
    editions: [edition],
    events: [card('ours'), card('theirs', { edition })],
    items: [item('ours', { prosperity: 1 }), item('theirs', { prosperity: 1, edition })],
    goals: [...'abcdefgh'].map((id) => ({ id, name: id, ...(id > 'd' && { edition }) })),
    scenarios: [
      scenario('trial', { edition, reward: { random: 'scenario' } }),
      scenario('ours', { locked: true, random: true }),
    ],
  }).open();
  const dealt = table.state.secrets.flatMap(({ offered }) => offered);
  expect(dealt.sort().join('')).toBe('efgh');
  expect(table.state.eventDecks.city.left).toEqual(['theirs']);
  expect(shopItems(table.table).map(({ id }) => id)).toEqual(['theirs']);
  table.do('finish', { result: 'victory' }).do('next-scenario');
  expect(progressOf(table.state).unlocked).toEqual([]);
  expect(carriedSetup(table.table).editions).toEqual([edition]);
});

test('a class adds its events once: when it is unlocked, and when it first retires', () => {
  const [hero, locked] = [{ id: 'hero', name: 'Hero', health: [8] }, true];
  const table = new TestTable({
    events: [card('hello', { locked }), card('farewell', { locked })],
    classes: [
      { ...hero, retire_events: ['farewell'] },
      { ...hero, id: 'heir', locked, unlock_events: ['hello'] },
    ],
  }).join();
  const retire = (seat) => table.do('recruit', { class: 'heir', level: 1, retire: true }, seat);
  expect(retire('c1').state.eventDecks.city.left).toEqual(['farewell', 'hello']);
  for (const event of ['hello', 'farewell']) table.do('stock-event', { event, stocked: false });
  expect(retire('c2').state.eventDecks.city.left).toEqual([]);
});

test.each([
  [0, 0, 'otherwise'],
  [3, 10, 'famous'],
  [-2, 0, 'feared'],
  [2, 10, 'rich'],
  [2, 9, 'otherwise'],
])('at reputation %i with %i gold, an event turns out as: %s', (reputation, gold, outcome) => {
  const options = [
    { outcome: 'a stranger', only_if: { classes: ['other'] } },
    { outcome: 'famous', only_if: { min_reputation: 3, classes: ['hero'] } },
    { outcome: 'feared', only_if: { max_reputation: -2 } },
    { outcome: 'rich', only_if: { gold: 10 } },
    { outcome: 'otherwise' },
    { outcome: 'out of reach', only_if: { gold: 99 } },
  ].map((option) => ({ choice: 'Ask', ...option }));
  const table = new TestTable({ events: [card('toll', { options })] }).toEvents();
  fund(fund(table, 'c1', 'gold', gold >> 1), 'c2', 'gold', gold - (gold >> 1));
  table
    .do('adjust-table', { field: 'reputation', by: reputation })
    .do('draw-event', { deck: 'city' });
  expect(table.refusal('event-option', { event: 'toll', option: 5 })).toMatch(/lacks/);
  const given = table.game.seating.guestContent({}, table.state).events[0];
  expect(choicesOf(given).map(({ option }) => option)).toEqual([0, 5]);
  expect(JSON.stringify(given)).not.toMatch(/famous|reputation/);
  table.do('event-option', { event: 'toll', option: 0 });
  expect(options[table.state.encounters[0].option].outcome).toBe(outcome);
});
