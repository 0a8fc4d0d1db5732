import { expect, test } from 'vitest';
import { stackAt } from '#shared/games/battle';
import { ana, build, monsterTurn, play, refusal } from '#tests/support/situations';

// Where two rules meet, as docs/reference/rules.md decides it.

const doing = (effect) => ({ does: { range: 3, wheel_cost: 7, effects: [effect] } });

test('a Stunned hero may still react', () => {
  const hero = { conditions: ['stunned'], stats: { evasion: 1 } };
  const golem = { does: { damage: 1, agility: 1 } };
  expect(monsterTurn({ rows: ['aG'], ana: hero, golem }).prompt).toBe('reaction');
});

test('a hit whose damage is prevented still gives its conditions and pushes', () => {
  const golem = { does: { damage: 1, push: 1, applies: ['slowed'] } };
  const result = monsterTurn({ rows: ['.aG'], ana: { conditions: ['stance'] }, golem });
  expect(result.ana).toMatchObject({ hp: 3, at: [0, 0], conditions: ['slowed'] });
});

test('if an attacker falls to a Riposte, the rest of its area is spared', () => {
  const result = monsterTurn({
    rows: ['aIb.G'],
    ana: { stats: { evasion: 1 } },
    imp: { hp: 1, does: { damage: 1, agility: 1, area: 'radius 1' } },
    steps: [ana.reacts('riposte')],
  });
  expect(result).toMatchObject({ imp: { defeated: true }, ben: { hp: 3 } });
});

test("a minion that dodges its boss's area does not strike back at it", () => {
  const result = monsterTurn({
    rows: ['aGI'],
    golem: { does: { damage: 1, agility: 1, area: 'radius 1' } },
    imp: { traits: { stats: { evasion: 1 }, reaction: 'riposte' } },
  });
  expect(result).toMatchObject({ blow: { target: 'imp', result: 'dodged' }, golem: { hp: 10 } });
});

test('a monster that springs a stunning trap finishes its attack, and loses the next turn', () => {
  const legend = { t: [{ id: 'trap', effect: 'stun' }] };
  const result = monsterTurn({ rows: ['a.tG'], legend, golem: { does: { damage: 1 } } });
  expect(result).toMatchObject({ ana: { hp: 2 }, golem: { at: [1, 0], conditions: ['stunned'] } });
});

test('an ally on Slippery ground cannot be passed', () => {
  const spec = { rows: ['ab.G'], under: { ben: ['slippery'] }, steps: [ana('move', [2, 0])] };
  expect(refusal(spec)).toMatch(/No path/);
});

test('a skipped turn counts as the turn that a wind-up waits for', () => {
  const golem = { does: { damage: 1, windup: true, wheel_cost: 4 } };
  const result = monsterTurn({ rows: ['aG'], ana: { conditions: ['stunned'] }, golem });
  expect(result).toMatchObject({ order: ['golem', 'ana', 'golem'], ana: { hp: 2 } });
});

test.each([
  [2, 5],
  [9, 7],
  [-9, 0],
])('a delay of %i from segment 3 ends on %i, between the pointer and 7 ahead', (ticks, wheel) => {
  const golem = doing({ action: 'delay', ticks });
  expect(monsterTurn({ rows: ['aG'], ana: { wheel: 3 }, golem }).ana.wheel).toBe(wheel);
});

test("a hazard that appears under a creature first hurts as that creature's turn begins", () => {
  const golem = doing({ action: 'terrain', effect: 'create_hazard', around: 'target' });
  const spec = { rows: ['a.G..b'], ana: { wheel: 3 }, golem };
  expect(monsterTurn(spec).ana.hp).toBe(3);
  expect(monsterTurn({ ...spec, ben: { wheel: 4 } }).ana.hp).toBe(2);
});

test('no rubble falls on a dropped item', () => {
  const { view } = play({
    rows: ['..aG.'],
    ana: { build: build() },
    golem: doing({ action: 'terrain', effect: 'collapse', area: 'radius 1' }),
    steps: [ana.handles('drop', 'club'), ana('run', [0, 0])],
  });
  expect([2, 4].map((x) => stackAt(view.ground, [x, 0]).length)).toEqual([0, 1]);
});

test('Healing ground is not used up by someone it cannot heal', () => {
  const steps = [ana('move', [1, 0]), ana('move', [2, 0]), ana('move', [1, 0])];
  expect(play({ rows: ['a+*G'], steps }).all('healed')).toMatchObject([{ hp: 2 }]);
});
