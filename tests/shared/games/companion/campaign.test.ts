import { expect, test } from 'vitest';
import {
  carriedSetup,
  scenarioRecordOf,
  isLinked,
  stockOf,
  unmetRequirements,
} from '#shared/games/companion';
import { TestTable } from '#tests/support/companion-table';

function spoils(result) {
  const table = new TestTable().round(10, 20).do('hit', { figure: 'm1', damage: 10 });
  table.do('loot', { figure: 'c1' }).do('loot', { figure: 'c1' });
  return table.do('adjust', { figure: 'c1', field: 'xp', by: 5 }).do('finish', { result });
}

test('a character at 0 HP is exhausted: its summons go, and it is asked for no initiative', () => {
  const table = new TestTable().round(10, 20);
  table.do('summon', { figure: 'c1', pet: { name: 'Wolf', health: 3 } });
  table.do('suffer', { figure: 'c1', damage: 12 });
  expect([table.figure('c1').exhausted, table.order]).toEqual([true, ['c2', 'm1']]);
  table.finishRound();
  expect(table.game.prompts(table.state)).toEqual([{ seat: 'c2', kind: 'initiative' }]);
  table.do('exhaust', { figure: 'c2', exhausted: true });
  expect(table.game.prompts(table.state)).toEqual([{ seat: 'table', kind: 'initiative' }]);
});

test('the summary turns coins into gold, and adds the bonus XP only on a victory', () => {
  const earned = (result) => scenarioRecordOf(spoils(result).table).earnings[0];
  expect(earned('victory')).toMatchObject({ coins: 2, gold: 4, xp: 5, bonusXp: 6 });
  expect(earned('defeat')).toMatchObject({ coins: 2, gold: 4, xp: 5, bonusXp: 0 });
});

test('the summary reveals the battle goals to everyone', () => {
  const table = new TestTable().open();
  const goals = table.state.secrets.map(({ goal }) => goal);
  const state = table.game.view(table.do('finish', { result: 'defeat' }).state, []);
  expect(scenarioRecordOf({ ...table.table, state }).earnings.map(({ goal }) => goal)).toEqual(
    goals,
  );
  expect(table.refusal('achieve', { figure: 'c1', achieved: true })).toMatch(/only on a victory/);
});

test('gold, XP and checks carry into the next scenario, which starts afresh', () => {
  const table = spoils('victory').do('achieve', { figure: 'c1', achieved: true });
  const { checks } = table.game.lookup.goals.get(table.figure('c1').goal);
  table.do('next-scenario').do('join', { class: 'hero', level: 3 }, 'c1').open();
  expect(table.state.characters).toMatchObject([
    { level: 3, gold: 4, xp: 11, checks },
    { gold: 0, xp: 6, checks: 0 },
  ]);
  expect(table.state).toMatchObject({ round: 1, level: 2, chronicle: [{ result: 'victory' }] });
  expect(table.figure('c1')).toMatchObject({ hp: 12, xp: 0, coins: 0 });
  table.do('finish', { result: 'defeat' }).do('close');
  expect(table.game.outcome(table.state)).toEqual({ ending: 'defeat', winners: [] });
});

test('requirements are met by victories, and a link spares the party the road', () => {
  const rooms = [{ name: 'Hall' }];
  const scenarios = [
    { id: 'trial', name: 'Trial', links: ['sequel'], rooms },
    { id: 'sequel', name: 'Sequel', requires: ['trial'], rooms },
  ];
  const table = new TestTable({ scenarios });
  const after = (result) => {
    table.open().do('finish', { result }).do('next-scenario');
    return unmetRequirements(table.state, scenarios[1]);
  };
  expect([after('defeat'), after('victory')]).toEqual([['trial'], []]);
  expect(isLinked(table.do('scenario', { scenario: 'trial' }).table)).toBe(false);
  expect(isLinked(table.do('scenario', { scenario: 'sequel' }).table)).toBe(true);
});

test('city and road events take effect, and their decks are tracked across a campaign', () => {
  const event = (id, deck, option, locked) => ({
    id,
    name: id,
    deck,
    locked,
    options: [{ choice: 'Go', ...option }],
  });
  const events = [
    event('flood', 'city', { gold: 3, reputation: 2, adds: ['thanks'] }),
    event('thanks', 'city', { xp: 4 }, true),
    event('fog', 'road', { damage: 50, conditions: ['muddle'], returns: true }),
  ];
  const table = new TestTable({ events }).toEvents().do('draw-event', { deck: 'city' });
  expect(table.refusal('set-out')).toMatch(/Choose what/);
  table.do('event-option', { event: 'flood', option: 0 });
  expect(table.refusal('draw-event', { deck: 'city' })).toMatch(/has had/);
  table.do('draw-event', { deck: 'road' }).do('event-option', { event: 'fog', option: 0 }).open();
  expect(table.figure('c2')).toMatchObject({ hp: 1, conditions: ['muddle'] });

  table.do('finish', { result: 'victory' }).do('next-scenario').toEvents();
  expect([stockOf(table.state, 'city'), stockOf(table.state, 'road')]).toEqual([
    ['thanks'],
    ['fog'],
  ]);
  expect(table.state).toMatchObject({ reputation: 2, characters: [{ gold: 3 }, { gold: 3 }] });
  expect(table.state.chronicle[0].encounters.map(({ event }) => event)).toEqual(['flood', 'fog']);
  table.do('stock-event', { event: 'thanks', stocked: false });
  expect(table.refusal('draw-event', { deck: 'city' })).toMatch(/empty/);
});

test('a campaign goes on with newer content, unless that has lost something it needs', () => {
  const event = (id) => ({ id, name: id, deck: 'city', options: [{ choice: 'Go', gold: 3 }] });
  const old = new TestTable({ events: [event('flood')] }).toEvents();
  old.do('draw-event', { deck: 'city' }).do('event-option', { event: 'flood', option: 0 });
  old.open().do('finish', { result: 'victory' }).do('next-scenario');
  const setup = old.game.schemas.setup.parse(carriedSetup(old.table));

  const next = new TestTable({ events: [event('flood'), event('fair')], carried: setup.carried });
  const { characters, chronicle } = old.state;
  expect(next.game.checkSetup(setup)).toBeNull();
  expect(next.state).toMatchObject({ stage: 'scenario', characters, chronicle });
  expect(stockOf(next.state, 'city')).toEqual(['fair']);
  expect(new TestTable({ events: [] }).game.checkSetup(setup).reason).toMatch(/no event `flood`/);
});

test('any value can be corrected directly', () => {
  const cards = [{ initiative: 50 }, { initiative: 50 }];
  const orc = { health: '9 + L', elite: { health: 20 }, cards };
  const table = new TestTable({ monsters: { orc } }).round(10, 20);
  const adjust = (figure, field, by) => table.do('adjust', { figure, field, by }).figure(figure);
  expect([adjust('m1', 'hp', -1).hp, adjust('m1', 'hp', -1).hp]).toEqual([9, 8]);
  expect([adjust('c1', 'hp', 5).hp, adjust('c1', 'maxHp', -4).hp]).toEqual([10, 6]);
  expect(table.do('level', { level: 4 }).figure('m1')).toMatchObject({ hp: 11, maxHp: 13 });
  expect(table.do('rank', { figure: 'm1', rank: 'elite' }).figure('m1').hp).toBe(18);

  const other = 1 - table.state.abilities[0].drawn[0];
  table.do('card', { monster: 'orc', card: other });
  expect(table.state.abilities[0]).toMatchObject({ left: [1 - other], drawn: [other] });
  expect(table.do('reorder', { group: 'c2', initiative: 60 }).order).toEqual(['c1', 'm1', 'c2']);

  table.do('adjust-table', { field: 'round', by: 3 });
  table.do('adjust-ledger', { character: 'c2', field: 'gold', by: 30 });
  expect(table.state).toMatchObject({ round: 4, characters: [{ gold: 0 }, { gold: 30 }] });
  expect(adjust('c2', 'hp', -10).exhausted).toBe(true);
  expect(table.do('exhaust', { figure: 'c2', exhausted: false }).order).toContain('c2');
  expect(table.do('remove', { figure: 'm1' }).state).toMatchObject({ looseCoins: 0 });
});
