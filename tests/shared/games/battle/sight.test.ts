import { describe, expect, test } from 'vitest';
import { ana, monsterTurn, play, refusal } from '#tests/support/situations';

const shot = (rows, under, range = 6) => ({
  rows,
  under,
  ana: { attack: { range, power: 5, agility: 5 } },
  steps: [ana('attack', 'golem')],
});
const blowOf = (...spec) => play(shot(...spec)).blow;

test('a shot through a Blocking tile is refused with the reason', () => {
  expect(refusal(shot(['a.|.G']))).toMatch(/out of sight: a wall/);
  expect(refusal(shot(['a#.', '..G']))).toMatch(/out of sight/);
});

test('creatures, pits and Impassable tiles that do not block leave sight clear', () => {
  expect(blowOf(['abIXOG']).result).toBe('hit');
});

test('through an exact corner, sight is blocked only if both tiles block', () => {
  expect(blowOf(['a#.', '...', '..G']).result).toBe('hit');
  expect(refusal(shot(['a#.', '#..', '..G']))).toMatch(/out of sight/);
});

test('a monster needs sight too, and moves to get it', () => {
  const golem = { does: { damage: 1, range: 6 } };
  expect(monsterTurn({ rows: ['a#G'], golem }).ana.hp).toBe(3);
  expect(monsterTurn({ rows: ['a#.', '...', '.#G'], golem }).golem.at).toEqual([2, 2]);
  const hidden = monsterTurn({ rows: ['a#G', '...', '...'], golem });
  expect(hidden).toMatchObject({ ana: { hp: 2 }, golem: { at: [2, 2] } });
});

test('Obscuring gives 1 Evasion, once, if the target stands in it or the line crosses it', () => {
  const smoke = ['obscuring'];
  expect(blowOf(['a..G'], { golem: smoke }).evasion).toBe(1);
  expect(blowOf(['aG'], { golem: smoke }, 1).evasion).toBe(1);
  expect(blowOf(['a%.G']).evasion).toBe(1);
  expect(blowOf(['a%%G'], { golem: smoke }).evasion).toBe(1);
  expect(blowOf(['a..G%'], { ana: smoke }).evasion).toBe(0);
});

test('Elevated gives 1 Agility to ranged attacks made from it', () => {
  expect(blowOf(['a.G'], { ana: ['elevated'] }).agility).toBe(6);
  expect(blowOf(['aG'], { ana: ['elevated'] }, 1).agility).toBe(5);
  expect(blowOf(['a.G'], { golem: ['elevated'] }).agility).toBe(5);
});

test('Cover gives 1 Guard and Full Cover 2, against ranged attacks only, and the best counts', () => {
  const guardOn = (golem, range) => blowOf(['aG'], { golem }, range).guard;
  const stacks = [['cover'], ['full-cover'], ['cover', 'full-cover']];
  expect(stacks.map((stack) => guardOn(stack, 2))).toEqual([1, 2, 2]);
  expect(stacks.map((stack) => guardOn(stack, 1))).toEqual([0, 0, 0]);
  expect(play({ ...shot(['avG']), legend: { v: ['cover'] } }).blow.guard).toBe(0);
});

describe('Full Cover', () => {
  const north = ['full-cover'];

  test('blocks ranged sight up to and including 45 degrees from the side it faces', () => {
    expect(refusal(shot(['a', '.', 'G'], { golem: north }))).toMatch(/Full Cover/);
    expect(refusal(shot(['a..', '...', '..G'], { golem: north }))).toMatch(/Full Cover/);
    expect(blowOf(['a...', '....', '...G'], { golem: north }).guard).toBe(2);
    expect(blowOf(['G', '.', 'a'], { golem: north }).guard).toBe(2);
  });

  test('blocks both ways, faces any side, and never stops melee', () => {
    const east = [{ id: 'full-cover', facing: 'east' }];
    expect(refusal(shot(['a.G'], { ana: east }))).toMatch(/Full Cover/);
    expect(refusal(shot(['G.a'], { golem: east }))).toMatch(/Full Cover/);
    expect(blowOf(['Ga'], { golem: east }, 1).result).toBe('hit');
  });
});

describe('terrain combines', () => {
  const archer = { does: { damage: 1, power: 9, agility: 9, range: 6 } };

  test('Elevated with Cover gives 1 Agility and 1 Guard', () => {
    const { blows } = play({ ...shot(['a.G'], { ana: ['elevated', 'cover'] }), golem: archer });
    expect(blows).toMatchObject([{ agility: 6 }, { target: 'ana', guard: 1 }]);
  });

  test.each([
    ['obscuring', { blow: { evasion: 1 } }],
    ['damaging', { ana: { hp: 9 - 1 - 1 - 1 } }],
  ])('Difficult with %s is slow and does both', (other, expected) => {
    const spec = { rows: ['ax..G'], legend: { x: ['difficult', other] }, ana: { hp: 9 } };
    expect(refusal({ ...spec, steps: [ana('move', [2, 0])] })).toMatch(/takes 3/);
    expect(play({ ...spec, golem: archer, steps: [ana('run', [1, 0])] })).toMatchObject(expected);
  });
});
