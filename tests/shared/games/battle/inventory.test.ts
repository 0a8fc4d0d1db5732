import { describe, expect, test } from 'vitest';
import { checkGear, indexContent, stackAt } from '#shared/games/battle';
import {
  ana,
  ben,
  build,
  monsterTurn,
  play,
  refusal,
  testContent,
} from '#tests/support/situations';

const lookup = indexContent(testContent);
const carrying = (gear, more) => ({ build: build(gear), ...more });
const archer = { does: { damage: 1, power: 9, agility: 9, range: 5 } };

test.each([
  ['armor', undefined, 0, 0, 0],
  ['armor', 'light-armor', 1, 0, 0],
  ['armor', 'medium-armor', 2, 0, 0],
  ['armor', 'heavy-armor', 3, 0, -1],
  ['shield', 'buckler', 0, 1, 0],
  ['shield', 'round-shield', 0, 2, 0],
  ['shield', 'tower-shield', 0, 3, -1],
  ['accessory', 'ring-of-speed', 0, 0, 1],
])('the %s %s gives %i Armor, %i Guard and %i Evasion', (slot, id, armor, guard, evasion) => {
  const { blow } = monsterTurn({ rows: ['aG'], ana: carrying({ [slot]: id }), golem: archer });
  expect(blow).toMatchObject({ armor, guard, evasion: 2 + evasion });
});

test('the Amulet of Might gives 1 Power', () => {
  const hero = carrying({ accessory: 'amulet-of-might' });
  expect(play({ rows: ['aG'], ana: hero, steps: [ana('attack', 'golem')] }).blow.power).toBe(5);
});

test('a tower shield gives Cover to adjacent allies', () => {
  const guardOf = (row, more) =>
    monsterTurn({ rows: [row], ben: carrying({ shield: 'tower-shield' }), golem: archer, ...more })
      .blow.guard;
  expect([guardOf('ba.G'), guardOf('b.a.G')]).toEqual([1, 0]);
  expect(guardOf('ba.G', { under: { ana: ['cover'] } })).toBe(1);
  expect(guardOf('baG', { golem: { does: { damage: 1 } } })).toBe(0);
});

describe('slots', () => {
  test.each([
    [{ off_hand: 'knife', shield: 'buckler' }, undefined],
    [{ off_hand: 'knife', shield: 'round-shield' }, 'no room'],
    [{ off_hand: 'pike' }, 'does not go'],
    [{ weapon: 'pike', shield: 'buckler' }, 'both hands'],
    [{ weapon: 'pike', off_hand: 'knife' }, 'both hands'],
    [{ weapon: 'sword-and-shield', shield: 'buckler' }, 'both hands'],
    [{ armor: 'buckler' }, 'does not go'],
    [{ backpack: Array(4).fill('knife') }, undefined],
    [{ backpack: Array(5).fill('knife') }, 'backpack is full'],
  ])('allow or refuse %j', (gear, reason) => {
    const expected = reason ? { reason: expect.stringContaining(reason) } : null;
    expect(checkGear(lookup, build(gear).gear)).toEqual(expected);
  });

  test('an off-hand weapon adds only its special actions', () => {
    const result = play({
      rows: ['aG'],
      ana: carrying({ off_hand: 'knife' }, { hand: ['red', 'red'] }),
      golem: archer,
      steps: [ana('jab', 'golem'), ana('attack', 'golem')],
    });
    expect(result.blows).toMatchObject([{ power: 1 + 2 + 1 }, { power: 2 + 2 }, { guard: 0 }]);
  });
});

describe('Swap', () => {
  const swap = (gear, item, more) => ({
    rows: ['a..G'],
    ana: carrying(gear),
    steps: [ana.handles('swap', item, null, more)],
  });

  test('trades the weapon for one from the backpack, and costs 1', () => {
    const spec = swap({ backpack: ['sling'] }, 'sling');
    expect(play(spec).ana).toMatchObject({
      wheel: 1,
      gear: { weapon: 'sling', backpack: ['club'] },
    });
    expect(play({ ...spec, steps: [...spec.steps, ana('attack', 'golem')] }).golem.hp).toBe(9);
    expect(refusal(swap({}, 'sling'))).toMatch(/no sling in the backpack/);
  });

  test('stows all that is in the way, or fills the slot that is named', () => {
    const stowed = play(swap({ shield: 'buckler', backpack: ['pike'] }, 'pike'));
    expect(stowed.ana.gear).toEqual({ weapon: 'pike', backpack: ['club', 'buckler'] });
    const second = play(swap({ backpack: ['knife'] }, 'knife', { slot: 'off_hand' }));
    expect(second.ana.gear).toEqual({ weapon: 'club', off_hand: 'knife', backpack: [] });
  });

  test('is refused if the backpack would overflow', () => {
    const backpack = ['pike', 'knife', 'knife', 'knife'];
    expect(play(swap({ backpack }, 'pike')).ana.gear.backpack).toHaveLength(4);
    expect(refusal(swap({ shield: 'buckler', backpack }, 'pike'))).toMatch(/backpack is full/);
  });
});

describe('Use', () => {
  const using = (item, aim, hero, more = []) => ({
    rows: ['a....G', '......', '......'],
    ana: carrying({ backpack: [item] }, hero),
    steps: [ana.handles('use', item, aim), ...more],
  });
  const tilesWith = ({ view: { ground } }, id) =>
    ground.cells.filter((cell) => ground.stacks[cell].some((piece) => piece.id === id)).length;

  test('a Health Potion restores 2 HP, once, and costs 1', () => {
    const wounded = { hp: 1, max_hp: 9 };
    expect(play(using('health-potion', null, wounded)).ana).toMatchObject({ hp: 3, wheel: 1 });
    const again = [ana.handles('use', 'health-potion')];
    expect(refusal(using('health-potion', null, wounded, again))).toMatch(/no Health Potion/);
    expect(refusal(using('health-potion'))).toMatch(/not wounded/);
    expect(refusal(using('knife'))).toMatch(/no consumable/);
  });

  test('an Antidote removes poison and burning, and nothing else', () => {
    const conditions = ['poisoned', 'burning', 'slowed'];
    expect(play(using('antidote', null, { conditions })).ana.conditions).toEqual(['slowed']);
  });

  test.each([
    ['smoke-bomb', 'obscuring'],
    ['oil-flask', 'damaging'],
  ])('the %s is thrown up to 3 tiles and makes radius 1 %s for one rotation', (item, id) => {
    const after = (turns) => play(using(item, [3, 1], {}, ana.waits(turns)));
    expect([0, 6, 7].map((turns) => tilesWith(after(turns), id))).toEqual([9, 9, 0]);
    expect(stackAt(after(0).view.ground, [4, 2])).toMatchObject([{ id }]);
    expect(refusal(using(item, [4, 1]))).toMatch(/reaches 3/);
  });
});

describe('Drop', () => {
  const dropper = { rows: ['ab.G'], ana: carrying({ backpack: ['sling'] }) };
  const steps = [ana.handles('drop', 'sling'), ana('wait'), ben.handles('pick-up', 'sling')];

  test('leaves the item on its tile, where it can be picked up', () => {
    const dropped = play({ ...dropper, steps: steps.slice(0, 1) });
    expect(dropped.view.dropped).toEqual([{ item: 'sling', at: [0, 0] }]);
    expect(dropped.ana.gear.backpack).toEqual([]);
    const taken = play({ ...dropper, steps });
    expect(taken).toMatchObject({ ben: { gear: { backpack: ['sling'] } }, view: { dropped: [] } });
  });

  test('is not undone from afar or into a full backpack', () => {
    expect(refusal({ ...dropper, rows: ['a.bG'], steps })).toMatch(/within reach/);
    const laden = carrying({ backpack: Array(4).fill('knife') });
    expect(refusal({ ...dropper, ben: laden, steps })).toMatch(/backpack is full/);
  });
});
