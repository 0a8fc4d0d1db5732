import iconSet from '@iconify-json/game-icons/icons.json';
import { expect, test } from 'vitest';
import {
  adjustmentsOf,
  describeMonster,
  CONTENT_KINDS,
  planScenario,
  quickBattle,
} from '#shared/games/battle';
import { battle, lookup, content, problems, scenarios } from '#tests/support/battle';
import { ana, build, play } from '#tests/support/situations';

const bosses = lookup.monsters.all.filter(({ definition }) => !definition.minion);
const distinct = (values) => [...new Set(values)].sort();

test('the shipped content has no errors and no warnings', () => {
  expect(problems).toEqual([]);
});

test('every icon and portrait is in the bundled set', () => {
  const pictured = CONTENT_KINDS.filter((kind) => kind !== 'maps' && kind !== 'scenarios');
  const names = pictured.flatMap((kind) => content[kind].map((one) => one.icon ?? one.portrait));
  expect(names.filter((name) => !iconSet.icons[name] && !iconSet.aliases[name])).toEqual([]);
});

test('there are ten weapons in five families, each with two paid actions of its own', () => {
  const families = Object.groupBy(content.weapons, ({ family }) => family);
  expect(Object.values(families).map((weapons) => weapons.map(({ name }) => name))).toEqual([
    ['Dagger', 'Short Sword'],
    ['Greatsword', 'Maul'],
    ['Sword & Shield', 'Spear'],
    ['Bow', 'Crossbow'],
    ['Staff', 'Wand'],
  ]);
  const paid = content.weapons.map(({ actions }) =>
    actions.filter((id) => lookup.actions.get(id).beads.length > 0),
  );
  expect(paid.map(({ length }) => length)).toEqual(Array(10).fill(2));
  expect(distinct(paid.flat())).toHaveLength(20);
});

test('each family of weapons has its playstyle', () => {
  const of = (family, read) => content.weapons.filter((one) => one.family === family).map(read);
  const agility = ({ attack }) => attack.agility;
  const range = ({ attack }) => attack.range ?? 1;
  expect(Math.min(...of('light', agility))).toBeGreaterThan(Math.max(...of('heavy', agility)));
  expect(Math.min(...of('heavy', (weapon) => weapon.wheel_cost))).toBeGreaterThan(2);
  expect(Math.min(...of('defensive', ({ stats }) => stats.guard))).toBeGreaterThan(0);
  expect(Math.min(...of('ranged', range), ...of('magical', range))).toBeGreaterThan(1);
});

test('every weapon can wound with its plain Attack, and the hit draws a bead', () => {
  for (const { id } of content.weapons) {
    const hero = { build: build({ weapon: id }), hand: [] };
    const { golem, creatures } = play({ rows: ['aG'], ana: hero, steps: [ana('attack', 'golem')] });
    expect(golem.hp, id).toBeLessThan(10);
    expect(creatures.ana.hand, id).toHaveLength(1);
  }
});

test('there are four classes with two actions each', () => {
  expect(content.classes.map(({ actions }) => actions.length)).toEqual([2, 2, 2, 2]);
});

test('there are sixteen kinds of terrain and a gate, and at least eight maps that use them', () => {
  const ids = content.terrain.map(({ id }) => id);
  const used = content.maps.flatMap(({ rows, legend }) =>
    [...rows.join('')].flatMap((symbol) => legend[symbol] ?? []).map((piece) => piece.id ?? piece),
  );
  expect(ids).toHaveLength(17);
  expect(content.maps.length).toBeGreaterThanOrEqual(8);
  expect(ids.filter((id) => !used.includes(id))).toEqual(['normal', 'clear']);
});

test('at least six bosses have two or three phases, and each boss has a scenario', () => {
  const phased = bosses.filter(({ phases }) => phases.length === 2 || phases.length === 3);
  expect(phased.length).toBeGreaterThanOrEqual(6);
  expect(distinct(lookup.scenarios.all.map(({ monsters }) => monsters[0].monster))).toEqual(
    distinct(bosses.map(({ id }) => id)),
  );
});

test('each boss asks its own question, and each but the first has a trigger', () => {
  const own = scenarios.map(({ monsters }) => lookup.monsters.get(monsters[0].monster));
  const questions = own.map((boss) => describeMonster(lookup, boss)[0]);
  expect(distinct(questions.filter((line) => line.endsWith('?')))).toHaveLength(own.length);
  const ids = (test) => own.filter(({ definition }) => test(definition)).map(({ id }) => id);
  expect(ids(({ triggers }) => !triggers)).toEqual(['stone-guardian']);
  expect(ids(({ size, arcs, parts }) => size > 1 && (arcs ?? parts)).length).toBeGreaterThan(2);
  expect(ids(({ difficulty }) => !difficulty?.heroic?.triggers)).toEqual([]);
});

test('every scenario follows the rule for party size, with no condition to set its pace', () => {
  for (const scenario of content.scenarios) {
    const sizes = adjustmentsOf(lookup, scenario);
    expect(
      sizes.map(({ pace }) => pace),
      scenario.id,
    ).toEqual([-4, 0, 4, 8]);
    expect(sizes.flatMap(({ boss_conditions }) => boss_conditions)).toEqual([]);
  }
});

test('swarm, elite and totem minions have 1, 2 and 3 HP', () => {
  const minions = content.monsters.filter(({ minion }) => minion);
  expect(distinct(minions.map(({ minion, hp }) => `${minion} ${hp}`))).toEqual([
    'elite 2',
    'swarm 1',
    'totem 3',
  ]);
});

test('every boss has a far-reaching attack or a speed of 4', () => {
  const isFar = ({ attack }) =>
    attack && (attack.area?.shape === 'all' || Math.max(attack.range, attack.area?.size ?? 0) >= 4);
  const kitable = bosses.filter(({ phases }) =>
    phases.every(({ stats, states }) => stats.speed < 4 && ![...states.values()].some(isFar)),
  );
  expect(kitable.map(({ id }) => id)).toEqual([]);
});

test('every scenario can start with one to four heroes', () => {
  for (const { id } of content.scenarios) {
    for (const size of [1, 2, 3, 4]) {
      expect(battle.checkSetup(planScenario(lookup, id, size)), `${id} for ${size}`).toBeNull();
    }
  }
});

test('Quick battle sets two heroes of 3 HP against a boss of 10', () => {
  expect(quickBattle(lookup)).toMatchObject({
    heroes: [{ max_hp: 3 }, { max_hp: 3 }],
    monsters: [{ monster: 'stone-guardian', max_hp: 10 }],
  });
});
