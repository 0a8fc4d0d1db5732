import { describe, expect, test } from 'vitest';
import * as rules from '#shared/games/battle';
import { monsterTurn, position } from '#tests/support/situations';

describe("a monster's forecast", () => {
  const transitions = { red: 'bite', blue: 'stomp', green: 'bite', white: 'stomp' };
  const traits = {
    beads: { red: 2, blue: 1, green: 1 },
    states: {
      bite: { damage: 1, power: 2, wheel_cost: 7, transitions },
      stomp: { damage: 2, area: 'radius 1', windup: true, wheel_cost: 6, transitions },
    },
  };
  function threats(spec) {
    const { lookup, view } = position({ rows: ['a..G....'], golem: { traits }, ...spec });
    return rules.forecast(lookup, view, 'golem');
  }
  const odds = (spec) => threats(spec).map(({ move, chance }) => [move.id, chance]);
  const drawing = (draws, more) => ({
    monstersFirst: true,
    golem: { traits: { ...traits, ...more }, draws },
  });

  test('adds up the colours that lead to each move, the likeliest first', () => {
    expect(threats()).toMatchObject([
      { beads: ['red', 'green'], count: 3, outOf: 4, chance: 0.75 },
      { beads: ['blue'], count: 1, outOf: 4, chance: 0.25 },
    ]);
  });

  test('counts the beads that have been drawn, and tells nothing of a forced draw', () => {
    expect(odds(drawing(['red', 'blue']))).toEqual([
      ['bite', 2 / 3],
      ['stomp', 1 / 3],
    ]);
  });

  test('allows for the refill of an empty bag', () => {
    const bite = { ...traits.states.bite, wheel_cost: 1 };
    const spec = drawing(['red', 'green'], {
      beads: { red: 1, green: 1 },
      states: { ...traits.states, bite },
    });
    expect(threats({ ...spec, ana: { wheel: 2 } })).toMatchObject([{ count: 2, outOf: 2 }]);
  });

  test('is certain of a wind-up', () => {
    expect(threats(drawing(['blue']))).toMatchObject([
      { woundUp: true, chance: 1, path: [], blows: [{ target: 'ana' }] },
    ]);
  });

  test('shows the reach, and the path and blow that then happen', () => {
    const [bite] = threats();
    const played = monsterTurn({ rows: ['a..G....'], golem: { traits, draws: ['red'] } });
    expect(bite.reach.map(([x]) => x).sort()).toEqual([0, 1, 2, 4, 5, 6]);
    expect(bite.path).toEqual(played.all('moved')[0].path);
    expect(bite.tiles).toEqual([[0, 0]]);
    expect(bite.blows).toEqual([
      { target: 'ana', resolution: played.all('attack_resolved')[0].resolution },
    ]);
  });
});

describe("a hero's choices", () => {
  const { lookup, view } = position({
    rows: ['Ga._.....b'],
    ana: { hand: ['red'], conditions: ['slowed'] },
    ben: { wheel: 2 },
  });

  test('actions are available by the beads in hand, and show their true cost', () => {
    const options = rules.actionOptions(lookup, view, 'ana');
    const optionOf = (id) => options.find(({ action }) => action.id === id);
    expect(optionOf('power-attack')).toMatchObject({ refusal: null, wheelCost: 4, beads: ['red'] });
    expect(optionOf('quick-step').refusal.reason).toMatch(/needs a green bead/);
  });

  test('one click attacks an enemy, or takes the cheaper of Move and Run', () => {
    const open = position({ rows: ['Ga.......'] });
    const click = (x) => rules.quickInput(open.lookup, open.view, 'ana', [x, 0]);
    expect([0, 3, 4].map((x) => click(x).action)).toEqual(['attack', 'move', 'run']);
    expect(click(8).reason).toMatch(/takes 7 movement/);
  });

  test('a preview shows where a slide ends and who acts first, and changes nothing', () => {
    const before = structuredClone(view);
    const input = { type: 'action', action: 'move', to: [3, 0] };
    const preview = rules.previewInput(lookup, view, 'ana', input);
    expect(preview).toMatchObject({ movement: 2, landing: { segment: 2, before: ['ben'] } });
    expect(rules.creatureById(preview.after, 'ana').at).toEqual([4, 0]);
    expect(view).toEqual(before);
  });

  test('a preview of a Rest counts the beads without naming them', () => {
    const { draws, events } = rules.previewInput(lookup, view, 'ana', {
      type: 'action',
      action: 'rest',
    });
    expect(draws).toBe(2);
    expect(events.map(({ type }) => type)).not.toContain('beads_drawn');
  });
});
