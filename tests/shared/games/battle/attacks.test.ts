import { describe, expect, test } from 'vitest';
import { ana, ben, monsterTurn, play, refusal } from '#tests/support/situations';

/** The same attack made by a hero and by a monster: one rule serves both. */
function resultsOf(attack, stats) {
  const rows = ['aG'];
  const steps = [ana('attack', 'golem')];
  const byHero = play({ rows, ana: { attack }, golem: { traits: { stats } }, steps });
  const byMonster = monsterTurn({ rows, ana: { stats, hp: 10 }, golem: { does: attack } });
  return [
    [byHero.blow.result, 10 - byHero.golem.hp],
    [byMonster.blow.result, 10 - byMonster.ana.hp],
  ];
}

function expectResult(modifiers, stats, result) {
  const expected = [result, result === 'hit' ? 2 : 0];
  const attack = { damage: 2, power: 4, agility: 3, modifiers };
  expect(resultsOf(attack, stats)).toEqual([expected, expected]);
}

test('an attack is dodged if Evasion is at least its Agility, whatever the Defense', () => {
  expectResult([], { evasion: 2 }, 'hit');
  expectResult([], { evasion: 3 }, 'dodged');
  expectResult([], { evasion: 3, armor: 9 }, 'dodged');
});

test('an attack is guarded if Armor plus Guard is at least its Power', () => {
  expectResult([], { armor: 2, guard: 1 }, 'hit');
  expectResult([], { armor: 2, guard: 2 }, 'guarded');
});

test('a hit deals its printed damage, however far Power beats Defense', () => {
  expectResult([], {}, 'hit');
  expectResult([], { armor: 3 }, 'hit');
});

test('Feint ignores Guard', () => {
  expectResult(['feint'], { armor: 3, guard: 9 }, 'hit');
  expectResult(['feint'], { armor: 4 }, 'guarded');
});

test('Heavy ignores Armor', () => {
  expectResult(['heavy'], { armor: 9, guard: 3 }, 'hit');
  expectResult(['heavy'], { guard: 4 }, 'guarded');
});

test('Feint with Heavy faces a Defense of 0', () => {
  expectResult(['feint', 'heavy'], { armor: 9, guard: 9 }, 'hit');
});

test('Precise adds 2 Agility', () => {
  expectResult(['precise'], { evasion: 4 }, 'hit');
  expectResult(['precise'], { evasion: 5 }, 'dodged');
});

test('no stat goes below 0', () => {
  expectResult([], { armor: -3, guard: 4 }, 'guarded');
  expect(resultsOf({ damage: 1, agility: 0 }, { evasion: -3 })[1][0]).toBe('dodged');
});

describe('after a dodge', () => {
  const swing = (more) => ({ does: { damage: 1, agility: 1, power: 1, wheel_cost: 1, ...more } });
  const nimble = { stats: { evasion: 1 }, wheel: 2 };
  const dodge = (steps, more) => ({
    ...{ rows: ['..aG'], monstersFirst: true, ana: nimble, golem: swing(), steps },
    ...more,
  });

  test("the defender is asked, and the attacker's turn waits", () => {
    expect(play(dodge([]))).toMatchObject({ next: 'ana', prompt: 'reaction', order: [] });
    expect(refusal(dodge([ana('wait')]))).toMatch(/must react first/);
  });

  test('a Swift attack gives no reaction', () => {
    const result = play(dodge([], { golem: swing({ modifiers: ['swift'] }) }));
    expect(result).toMatchObject({ prompt: 'action', blow: { result: 'dodged' } });
  });

  test('Riposte makes the basic attack, free', () => {
    const result = play(dodge([ana.reacts('riposte')]));
    expect(result).toMatchObject({ golem: { hp: 9 }, ana: { wheel: 2 }, prompt: 'action' });
  });

  test('Riposte needs the attacker in reach', () => {
    const far = { rows: ['a.G'], golem: swing({ range: 2 }) };
    expect(refusal(dodge([ana.reacts('riposte')], far))).toMatch(/out of reach/);
    const archer = { ...far, ana: { ...nimble, attack: { range: 2 } } };
    expect(play(dodge([ana.reacts('riposte')], archer)).golem.hp).toBe(9);
  });

  test('Riposte is never aimed at an ally', () => {
    const spec = { rows: ['baG'], ana: { attack: { area: 'radius 1' } }, ben: nimble };
    const steps = [ana('attack', 'golem'), ben.reacts('riposte')];
    expect(refusal({ ...spec, steps })).toMatch(/not an enemy/);
  });

  test('nobody reacts to a Riposte', () => {
    const golem = { ...swing(), traits: { stats: { evasion: 1 }, reaction: 'riposte' } };
    const result = play(dodge([ana.reacts('riposte')], { golem }));
    expect(result.all('reacted')).toMatchObject([{ creature: 'ana' }]);
  });

  test('Reposition has 1 point of movement', () => {
    const step = (to, row) => dodge([ana.reacts('reposition', to)], { rows: [row] });
    expect(play(step([1, 0], '..aG')).ana).toMatchObject({ at: [1, 0], wheel: 2 });
    expect(refusal(step([0, 0], '..aG'))).toMatch(/takes 2 movement/);
    expect(refusal(step([1, 0], '.~aG'))).toMatch(/takes 2 movement/);
  });

  test("Brace gives 1 Guard until the defender's next turn begins", () => {
    const { blows, ana: hero } = play(dodge([ana.reacts('brace')]));
    expect(blows.map(({ guard }) => guard)).toEqual([0, 1]);
    expect(hero.boons).toEqual([]);
  });

  test('there is one reaction between its own turns', () => {
    const once = [ana.reacts('riposte')];
    expect(play(dodge(once))).toMatchObject({ blows: { length: 3 }, prompt: 'action' });
    expect(play(dodge([...once, ana('wait')])).prompt).toBe('reaction');
  });

  test('passing does not use the reaction up', () => {
    expect(play(dodge([ana.reacts('pass'), ana.reacts('riposte')])).golem.hp).toBe(9);
  });

  test('a standing answer is given without asking', () => {
    const result = play(dodge([ana.reacts('riposte', null, { always: true }), ana('wait')]));
    expect(result).toMatchObject({ golem: { hp: 8 }, prompt: 'action' });
  });

  test('an area resolves target by target in wheel order, each with its reaction', () => {
    const area = {
      rows: ['aGb', '.c.'],
      ...{ ana: { ...nimble, wheel: 4 }, ben: nimble, cy: { wheel: 3 } },
      golem: swing({ area: 'radius 1', wheel_cost: 5 }),
    };
    expect(play(dodge([], area))).toMatchObject({ next: 'ben', cy: { hp: 3 } });
    const second = play(dodge([ben.reacts('brace')], area));
    expect(second).toMatchObject({ next: 'ana', prompt: 'reaction', cy: { hp: 2 }, order: [] });
  });

  test.each([
    ['nothing', undefined, { ana: { hp: 3 }, golem: { at: [1, 0], boons: [] } }],
    ['a Riposte of its own', { id: 'riposte', damage: 2 }, { ana: { hp: 1 } }],
    ['a step away', 'reposition', { golem: { at: [2, 0] } }],
    ['a Brace', 'brace', { golem: { boons: ['braced'] } }],
  ])('a monster reacts as its data says: %s', (_what, reaction, expected) => {
    const golem = { traits: { stats: { evasion: 1 }, reaction } };
    expect(play({ rows: ['aG..'], golem, steps: [ana('attack', 'golem')] })).toMatchObject(
      expected,
    );
  });
});
