import { expect, test } from 'vitest';
import { ana, ben, monsterTurn, play, refusal } from '#tests/support/situations';

const armoured = { hp: 9, stats: { armor: 9, guard: 9, evasion: 9 } };
const thereAndBack = [ana('move', [1, 0]), ana('move', [0, 0]), ana('move', [1, 0])];

test('Damaging ground deals 1 for each tile entered, whatever the Evasion and Defense', () => {
  expect(play({ rows: ['a**.G'], ana: armoured, steps: [ana('run', [3, 0])] }).ana.hp).toBe(7);
});

test('Damaging ground deals 1 at the start of a turn on it, to monsters too', () => {
  const under = { ana: ['damaging'], golem: ['damaging'] };
  const result = play({ rows: ['aG'], under, golem: { does: {} }, steps: [ana('rest')] });
  expect(result).toMatchObject({ ana: { hp: 1 }, golem: { hp: 9 } });
});

test('Damaging ground under an ally hurts whoever passes', () => {
  const spec = { rows: ['ab.G'], under: { ben: ['damaging'] }, ben: { wheel: 5 } };
  expect(play({ ...spec, steps: [ana('move', [2, 0])] }).ana).toMatchObject({ hp: 2, at: [2, 0] });
});

test('a creature defeated on the way goes no further', () => {
  const spec = { rows: ['a*+.Gb'], ana: { hp: 1 }, steps: [ana('run', [3, 0])] };
  expect(play(spec)).toMatchObject({ ana: { defeated: true }, next: 'ben' });
});

test('a push across Damaging ground hurts for each tile', () => {
  const golem = { does: { damage: 0, push: 3 } };
  expect(monsterTurn({ rows: ['.**aG'], golem }).ana).toMatchObject({ hp: 1, at: [0, 0] });
});

test('a Pit cannot be walked into or across', () => {
  expect(refusal({ rows: ['aO.G'], steps: [ana('move', [1, 0])] })).toMatch(/pit/);
  expect(refusal({ rows: ['aO.G'], steps: [ana('move', [2, 0])] })).toMatch(/No path/);
});

test('a creature forced into a Pit is defeated', () => {
  const spec = { rows: ['aGO.'], ana: { attack: { push: 2 } }, steps: [ana('attack', 'golem')] };
  expect(play(spec)).toMatchObject({ outcome: 'victory', golem: { hp: 0 } });
});

test.each([
  [undefined, { hp: 2, wheel: 1 }],
  ['damage', { hp: 2, wheel: 1 }],
  ['stun', { hp: 3, wheel: 3 }],
  ['slow', { hp: 3, wheel: 1, conditions: ['slowed'] }],
])('a Trap with the effect %s fires on entry', (effect, expected) => {
  const legend = { t: [{ id: 'trap', effect }] };
  expect(play({ rows: ['at.G'], legend, steps: [ana('move', [2, 0])] }).ana).toMatchObject(
    expected,
  );
});

test('a Trap fires once', () => {
  expect(play({ rows: ['at.G'], legend: { t: ['trap'] }, steps: thereAndBack }).ana.hp).toBe(2);
});

test('Healing restores 1 on entry and 1 on Rest, each once for a creature and tile', () => {
  const hpAfter = (steps) => play({ rows: ['a++G'], ana: { hp: 1, max_hp: 9 }, steps }).ana.hp;
  const rests = [ana('rest'), ana('rest')];
  expect(hpAfter([...thereAndBack, ana('wait')])).toBe(2);
  expect(hpAfter([...thereAndBack, ...rests])).toBe(3);
  expect(hpAfter([...thereAndBack, ...rests, ana('move', [2, 0])])).toBe(4);
});

test('Healing serves each creature, and never passes full HP', () => {
  const steps = [ana('move', [3, 0]), ben('move', [2, 0]), ana('wait'), ben('rest')];
  const result = play({ rows: ['ba+.G'], ana: { hp: 1 }, ben: { hp: 2 }, steps });
  expect(result).toMatchObject({ ana: { hp: 2 }, ben: { hp: 3 } });
});

test('a Shrine gives its effect once to each hero, and none to a monster', () => {
  const pack = {
    terrain: [
      {
        ...{ id: 'altar', name: 'Altar', category: 'tactical', triggers: ['enter'] },
        uses: 'per_hero',
        variants: [{ id: 'gift', name: 'a gift', effects: [{ action: 'draw', count: 1 }] }],
      },
    ],
  };
  for (const legend of [{ s: ['altar'] }, { s: [{ id: 'shrine', effect: 'beads' }] }]) {
    const steps = [...thereAndBack, ana('move', [0, 0]), ben('move', [1, 0])];
    const result = play({ rows: ['asbG'], legend, pack, ben: { wheel: 4 }, steps });
    expect(result.all('beads_drawn').map(({ creature }) => creature)).toEqual(['ana', 'ben']);
    const passed = monsterTurn({ rows: ['a.sG'], legend, pack, golem: { does: {} } });
    expect(passed.all('terrain_triggered')).toEqual([]);
  }
});

test('a Shrine gives the effect that the map names', () => {
  const legend = { s: [{ id: 'shrine', effect: 'ward' }] };
  expect(play({ rows: ['asG'], legend, steps: [ana('move', [1, 0])] }).ana.boons).toEqual([
    'stance',
  ]);
});
