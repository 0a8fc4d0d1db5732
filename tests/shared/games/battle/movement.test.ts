import { describe, expect, test } from 'vitest';
import { ana, monsterTurn, play, refusal } from '#tests/support/situations';

const move = (rows, to, more) => ({ rows, steps: [ana('move', to, more)] });
const run = (rows, to, more) => ({ rows, steps: [ana('run', to, more)] });

test('there are eight neighbours, and a diagonal counts 1', () => {
  expect(play(move(['a..G', '....', '....'], [2, 2])).ana.at).toEqual([2, 2]);
});

test('entering Difficult ground costs 2, and leaving it nothing more', () => {
  expect(play(move(['a~.G'], [1, 0])).ana.at).toEqual([1, 0]);
  expect(refusal(move(['a~.G'], [2, 0]))).toMatch(/takes 3 movement/);
  expect(play({ ...move(['a..G'], [2, 0]), under: { ana: ['difficult'] } }).ana.at).toEqual([2, 0]);
});

test('Normal and Clear ground have no effect', () => {
  const legend = { n: ['normal', 'clear'] };
  const steps = [ana('move', [2, 0]), ana('attack', 'golem')];
  const result = play({ rows: ['annnG'], legend, ana: { attack: { range: 2 } }, steps });
  expect(result).toMatchObject({ ana: { hp: 3 }, blow: { result: 'hit', extras: [] } });
});

test('a path goes round Difficult ground when that is cheaper', () => {
  expect(play(move(['a~.G', '....'], [2, 0])).all('moved')[0].path[0]).toEqual([1, 1]);
});

test('Impassable ground cannot be entered or crossed', () => {
  expect(refusal(run(['aX.G'], [1, 0]))).toMatch(/impassable/);
  expect(refusal(run(['aX.G'], [2, 0]))).toMatch(/No path/);
});

test('no diagonal step passes the corner of an Impassable tile', () => {
  expect(play(move(['aXG', '...'], [1, 1])).all('moved')[0].path).toHaveLength(2);
  expect(play(move(['aOG', 'O..'], [1, 1])).all('moved')[0].path).toHaveLength(1);
});

test('allies can be passed, enemies cannot, and nobody stops on another creature', () => {
  expect(play(move(['ab.G'], [2, 0])).ana.at).toEqual([2, 0]);
  expect(refusal(move(['aG.'], [2, 0]))).toMatch(/No path/);
  expect(refusal(move(['ab.G'], [1, 0]))).toMatch(/ben is standing there/);
});

test('an ally in a Chokepoint cannot be passed', () => {
  expect(play(move(['a=.G'], [2, 0])).ana.at).toEqual([2, 0]);
  expect(refusal({ ...move(['ab.G'], [2, 0]), under: { ben: ['chokepoint'] } })).toMatch(/No path/);
});

test('of equally cheap paths the safest is taken, but never a dearer one', () => {
  expect(play(move(['a*.G', '....'], [2, 0])).ana.hp).toBe(3);
  expect(play(run(['a*.G', '.~..'], [2, 0])).ana.hp).toBe(2);
});

test('waypoints set the path, and count against the movement', () => {
  const via = { via: [[1, 1]] };
  expect(play(run(['a*.G', '.~..'], [2, 0], via)).ana).toMatchObject({ hp: 3, at: [2, 0] });
  expect(refusal(move(['a*.G', '.~..'], [2, 0], via))).toMatch(/takes 3 movement/);
});

describe('Slippery ground', () => {
  test.each([
    ['one free step further', ['a._..G'], [2, 0], [3, 0]],
    ['again while it is slippery', ['a___..G'], [1, 0], [4, 0]],
    ['in the same direction', ['a..G', '._..', '....'], [1, 1], [2, 2]],
    ['onto Difficult ground for free', ['a._~.G'], [2, 0], [3, 0]],
    ['until a wall', ['a__#G'], [1, 0], [2, 0]],
    ['until the edge', ['Ga__'], [2, 0], [3, 0]],
    ['until a creature', ['a__b.G'], [1, 0], [2, 0]],
  ])('slides a creature %s', (_how, rows, to, end) => {
    expect(play(move(rows, to)).ana).toMatchObject({ at: end, wheel: 1 });
  });

  test('ends the move', () => {
    expect(refusal(run(['a_...G'], [4, 0]))).toMatch(/No path/);
    const golem = { does: {}, traits: { stats: { speed: 6 } } };
    expect(monsterTurn({ rows: ['a...._G'], golem }).golem.at).toEqual([4, 0]);
  });

  test('is forced movement, so it can end in a pit or a hazard', () => {
    expect(play(move(['a_OG'], [1, 0])).outcome).toBe('defeat');
    expect(play(move(['a_*Gb'], [1, 0])).ana).toMatchObject({ hp: 2, at: [2, 0] });
  });

  test('carries a push further', () => {
    const golem = { does: { damage: 1, push: 1 } };
    expect(monsterTurn({ rows: ['..__aG'], golem }).ana.at).toEqual([1, 0]);
  });

  test('never tempts a monster into a pit', () => {
    expect(monsterTurn({ rows: ['aO_G'], golem: { does: {} } }).golem.defeated).toBe(false);
  });
});
