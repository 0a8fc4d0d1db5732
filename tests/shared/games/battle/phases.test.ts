import { describe, expect, test } from 'vitest';
import { ana, monsterTurn, play } from '#tests/support/situations';

const always = (state) => ({ transitions: { red: state, blue: state } });
const states = { calm: always('calm'), rage: always('rage'), frenzy: always('calm') };
const phasesWith = (second = {}, third = {}) => [
  { threshold: 100, hp: 10, beads: { red: 2, white: 1 }, states: ['calm'] },
  { threshold: 50, beads: { red: 4 }, states: ['rage', 'calm'], ...second },
  { threshold: 20, beads: { blue: 1 }, states: ['frenzy', 'rage'], ...third },
];
const boss = (phases = phasesWith(), more = {}) => ({
  traits: { hp: undefined, beads: undefined, states, phases, ...more },
});
const hitFor = (damage, golem = boss(), more = []) =>
  play({
    rows: ['aG..'],
    ana: { attack: { damage }, hp: 9 },
    golem: { wheel: 3, ...golem },
    steps: [ana('attack', 'golem'), ...more],
  });

test('a phase begins when HP is at or below its threshold', () => {
  expect([4, 5, 7, 8].map((damage) => hitFor(damage).golem.phase)).toEqual([1, 2, 2, 3]);
});

test('a threshold is a percentage of the HP that the boss has in this battle', () => {
  const tough = { ...boss(), max_hp: 21 };
  expect([10, 11].map((damage) => hitFor(damage, tough).golem.phase)).toEqual([1, 2]);
});

test('one blow across two thresholds enters both in order, and a lethal blow enters none', () => {
  const on_enter = [{ action: 'summon', minion: 'rat' }];
  const golem = boss(phasesWith({ on_enter }, { on_enter }));
  const story = (damage) =>
    hitFor(damage, golem).events.flatMap((event) => event.phase ?? event.monster?.id ?? []);
  expect(story(9)).toEqual([2, 'rat-1', 3, 'rat-2']);
  expect(story(10)).toEqual([]);
});

test('healing never goes back, and no phase is entered twice', () => {
  const rage = { effects: [{ action: 'heal', amount: 5, who: 'self' }], ...always('rage') };
  const golem = boss(undefined, { states: { ...states, rage } });
  expect(hitFor(5, golem, [ana('wait')]).golem).toMatchObject({ hp: 10, phase: 2 });
  const again = hitFor(5, golem, [ana('wait'), ana('attack', 'golem')]);
  expect(again.all('phase_entered')).toHaveLength(1);
});

describe('on entry', () => {
  test("the bag is rebuilt whole and the state becomes the phase's first", () => {
    const drawnFirst = monsterTurn({
      rows: ['aG'],
      ana: { attack: { damage: 5 } },
      golem: boss(undefined, { states: { ...states, calm: { wheel_cost: 7 } } }),
      steps: [ana('attack', 'golem')],
    });
    expect(drawnFirst.piles.golem).toMatchObject({
      state: 'rage',
      bag: { red: 4, blue: 0, green: 0, white: 0 },
      discard: { red: 0, blue: 0, green: 0, white: 0 },
    });
  });

  test('a wind-up is cancelled', () => {
    const calm = { damage: 2, windup: true };
    const result = monsterTurn({
      rows: ['aG'],
      ana: { attack: { damage: 5 } },
      golem: boss(undefined, { states: { ...states, calm } }),
      steps: [ana('attack', 'golem')],
    });
    expect(result).toMatchObject({ ana: { hp: 3 }, golem: { state: 'rage' } });
    expect(result.all('windup_ended')).toMatchObject([{ cancelled: true }]);
  });

  test('an unfinished action is cancelled, and the turn is still paid for', () => {
    const calm = { damage: 1, agility: 1, area: 'radius 1', wheel_cost: 5 };
    const result = monsterTurn({
      rows: ['aGb'],
      ana: { attack: { damage: 5 }, stats: { evasion: 1 } },
      golem: boss(undefined, { states: { ...states, calm } }),
      steps: [ana.reacts('riposte')],
    });
    expect(result).toMatchObject({ ben: { hp: 3 }, golem: { phase: 2, wheel: 5 } });
  });

  test('a hazard on the way interrupts the approach', () => {
    const golem = { ...boss(undefined, { states: { ...states, calm: { damage: 1 } } }), hp: 6 };
    expect(monsterTurn({ rows: ['a.*G'], golem })).toMatchObject({
      ana: { hp: 3 },
      golem: { phase: 2, at: [2, 0], wheel: 2 },
    });
  });

  test('`on_enter` can change the arena', () => {
    const on_enter = [{ action: 'terrain', effect: 'create_hazard', area: 'radius 2 from boss' }];
    const result = hitFor(5, boss(phasesWith({ on_enter })));
    const [{ tiles }] = result.all('terrain_changed');
    expect(tiles.map(({ at }) => at[0])).toEqual([0, 2, 3]);
    expect(result.ana.hp).toBe(8);
  });
});

test("a transition to a state outside the phase leads to the phase's first state", () => {
  const golem = boss(undefined, {
    states: { ...states, frenzy: always('rage'), rage: always('calm') },
  });
  const entered = hitFor(8, golem, ana.waits(3)).all('state_entered');
  expect(entered.map(({ state }) => state)).toEqual(['rage', 'frenzy']);
});

test('a phase may override transitions and stats', () => {
  const second = { transitions: { rage: { red: 'calm' } }, stats: { power: 1, evasion: 0 } };
  const golem = boss(phasesWith(second), {
    stats: { evasion: 1, armor: 1 },
    states: { ...states, calm: { damage: 1, power: 2 } },
  });
  const { blows } = play({
    rows: ['aG'],
    ana: { attack: { damage: 5, power: 9, agility: 9 } },
    golem,
    steps: [ana('attack', 'golem'), ana('attack', 'golem')],
  });
  expect(blows).toMatchObject([{ evasion: 1 }, { power: 3 }, { evasion: 0, armor: 1 }]);
});
