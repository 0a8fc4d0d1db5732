import iconSet from '@iconify-json/game-icons/icons.json';
import { expect, test } from 'vitest';
import { CONTENT_KINDS, planScenario, quickBattle } from '#shared/games/battle';
import { battle, lookup, content, problems } from '#tests/support/battle';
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
  const actions = content.weapons.flatMap((weapon) => weapon.actions);
  expect(distinct(actions)).toHaveLength(actions.length);
  expect(content.weapons.filter((weapon) => weapon.actions.length < 2)).toEqual([]);
  expect(actions.filter((id) => lookup.actions.get(id).beads.length === 0)).toEqual([]);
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

test('every weapon can wound with its plain Attack', () => {
  for (const { id } of content.weapons) {
    const hero = { build: build({ weapon: id }) };
    const { golem } = play({ rows: ['aG'], ana: hero, steps: [ana('attack', 'golem')] });
    expect(golem.hp, id).toBeLessThan(10);
  }
});

test('there are four classes with two actions each', () => {
  expect(content.classes.map(({ actions }) => actions.length)).toEqual([2, 2, 2, 2]);
});

test('there are sixteen kinds of terrain, and at least eight maps that use them', () => {
  const ids = content.terrain.map(({ id }) => id);
  const used = content.maps.flatMap(({ rows, legend }) =>
    [...rows.join('')].flatMap((symbol) => legend[symbol] ?? []).map((piece) => piece.id ?? piece),
  );
  expect(ids).toHaveLength(16);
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
