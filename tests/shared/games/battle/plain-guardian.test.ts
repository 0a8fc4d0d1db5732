import { describe, expect, test } from 'vitest';
import { lookup } from '#tests/support/battle';
import { ana, ben, monsterTurn } from '#tests/support/situations';

const next = (red, blue, green, white) => ({ transitions: { red, blue, green, white } });
const aggressive = next('stone_slam', 'ground_pound', 'idle', 'earthquake');

/** The Stone Guardian in its plainest form: no Power, Agility, stats or wind-up. */
const plain = {
  name: 'Stone Guardian',
  hp: 10,
  beads: { red: 3, blue: 2, green: 2, white: 1 },
  start_state: 'idle',
  states: {
    idle: aggressive,
    stone_slam: { damage: 2, wheel_cost: 3, range: 1, ...aggressive },
    ground_pound: {
      ...{ damage: 1, wheel_cost: 2, area: 'radius 2' },
      ...next('stone_slam', 'idle', 'ground_pound', 'earthquake'),
    },
    earthquake: { damage: 3, wheel_cost: 4, area: 'all', ...next('idle', 'idle', 'idle', 'idle') },
  },
};

describe('the plain Stone Guardian', () => {
  const tough = { hp: 9, stats: { armor: 5, evasion: 5 } };
  const draw = (draws, steps) =>
    monsterTurn({
      rows: ['Gab.#c'],
      ...{ ana: tough, ben: tough, cy: { ...tough, wheel: 7 } },
      golem: { monster: plain, draws },
      steps,
    });

  test.each([
    ['red', 'stone_slam', 3, [7, 9, 9]],
    ['blue', 'ground_pound', 2, [8, 8, 9]],
    ['green', 'idle', 2, [9, 9, 9]],
    ['white', 'earthquake', 4, [6, 6, 6]],
  ])('on %s plays %s as printed', (bead, state, wheel, hp) => {
    const result = draw([bead]);
    expect(result.golem).toMatchObject({ hp: 10, state, wheel });
    expect([result.ana.hp, result.ben.hp, result.cy.hp]).toEqual(hp);
  });

  test('follows the transitions of the state it is in', () => {
    const rest = [ana('rest'), ben('rest')];
    expect(draw(['blue', 'blue'], rest).golem.state).toBe('idle');
    expect(draw(['blue', 'green'], rest).golem.state).toBe('ground_pound');
    expect(draw(['white', 'red'], [...rest, ...rest]).golem.state).toBe('idle');
  });
});

test('the shipped Stone Guardian keeps its 10 HP, bag, transitions, damage and costs', () => {
  const { definition, phases } = lookup.monsters.get('stone-guardian');
  const { hp, beads, start_state, states } = plain;
  const { range, ...stone_slam } = states.stone_slam;
  expect(definition).toMatchObject({ hp, beads, start_state, states: { ...states, stone_slam } });
  expect(phases).toHaveLength(1);
  expect(phases[0].states.get('stone_slam').reach.range).toBe(range);
  expect(phases[0].states.get('idle')).toMatchObject({ wheelCost: 2, attack: null });
});

test('the shipped phased Guardian keeps its thresholds, bags, states and entry effects', () => {
  expect(lookup.monsters.get('awakened-guardian').hp).toBe(10);
  expect(lookup.monsters.get('awakened-guardian').definition.phases).toMatchObject([
    { threshold: 100, beads: plain.beads, states: ['idle', 'stone_slam', 'ground_pound'] },
    {
      threshold: 50,
      beads: { red: 4, blue: 2, green: 1, white: 1 },
      states: ['idle', 'stone_slam', 'ground_pound', 'earthquake'],
      on_enter: [
        { action: 'summon', count: 2 },
        { action: 'terrain', effect: 'create_hazard', area: 'radius 2 from boss' },
      ],
    },
    {
      threshold: 20,
      beads: { red: 5, blue: 1, green: 1, white: 0 },
      states: ['berserk_slam', 'earthquake', 'desperate_charge'],
    },
  ]);
});
