import { BEADS, MOMENTS, packSchema, situationSchema } from '#shared/games/battle';
import { build } from '#tests/support/situations';

const NUMBERS = [
  'margin',
  'self.hp / 2',
  'each.armor + 1',
  "stacks(self, 'c0')",
  'distance(self, target) - 2',
  'rotation % 3',
  'target.will',
  '999 * 999',
];
const TESTS = [
  'self.hp > 2',
  'each != boss',
  "not broken('tail')",
  "arc(target, boss) != 'front'",
  "count('m1') < 2",
  'attacker',
  'self.armor < 2',
];
const AREAS = ['radius 1', 'line 3', 'cone 2', 'all', '2 targets', 'arc rear 2', 'arc front 1'];
const WHO = ['self', 'target', 'target', 'hit', 'allies', 'enemies', 'everyone', 'summoner'];

/** A position whose own pack combines every block of abilities at random, sensibly or not. */
export function randomSituation(random) {
  const pick = (items) => random.pick(items);
  const some = (most, make) => Array.from({ length: random.below(most + 1) }, (_, at) => make(at));
  const maybe = (keys) =>
    Object.fromEntries(Object.entries(keys).filter(() => random.below(3) === 0));
  const number = () => pick([1, 1, 2, pick(NUMBERS)]);
  const conditionId = () => pick(['c0', 'c1', 'c0', 'c1', 'stunned', 'burning']);
  const stats = () =>
    maybe({ armor: pick([-1, 1]), evasion: 1, will: 2, takes: pick([1, -1, 'none']) });
  const cost = () =>
    maybe({ beads: [pick(['any', 'red'])], spends: { c0: 1 }, or: [{ beads: ['any'] }] });
  const attack = () => ({
    damage: number(),
    ...maybe({
      power: number(),
      agility: number(),
      range: 3,
      push: number(),
      applies: [conditionId()],
      area: pick(AREAS),
    }),
  });
  const effect = (maySummon) => {
    const whom = {
      who: pick(WHO),
      ...maybe({ within: number(), around: 'target', where: pick(TESTS) }),
    };
    const personal = {
      damage: { amount: number() },
      heal: { amount: number() },
      push: { distance: pick([-1, 2, 'margin']) },
      apply: { condition: conditionId(), stacks: number() },
      cure: { conditions: [conditionId()], stacks: number() },
      draw: { count: 3, keep: number() },
      discard: { count: 1 },
      delay: { ticks: pick([-2, 1]) },
      boost: { stats: stats() },
      peek: {},
      give: { bead: pick(BEADS) },
      swap_places: {},
      revive: { hp: number() },
      enter_state: { state: pick(['s0', 's1']) },
    };
    const chosen = pick([
      ...Object.entries(personal).map(([action, keys]) => ({ action, ...keys, ...whom })),
      { action: 'attack', ...attack() },
      { action: 'attack' },
      { action: 'move', distance: number(), direction: pick(['toward', 'away']) },
      {
        action: 'terrain',
        effect: pick(['collapse', 'freeze', 'create_hazard']),
        area: 'radius 1',
        count: 2,
        rotations: number(),
      },
      { action: 'intercept' },
      ...(maySummon ? [{ action: 'summon', minion: 'm1', limit: 3 }] : []),
    ]);
    return { ...chosen, ...maybe({ if: pick(TESTS) }) };
  };
  const effects = (maySummon) => [effect(maySummon), ...some(2, () => effect(maySummon))];
  const triggers = (maySummon) =>
    some(3, (at) => {
      const when = pick(Object.keys(MOMENTS));
      const fitting =
        { attacked: { action: 'boost', stats: stats() }, ally_attacked: { action: 'intercept' } }[
          when
        ] ?? [];
      return {
        when,
        effects: effects(maySummon).concat(fitting),
        ...maybe({ if: pick(TESTS), once: pick(['turn', 'rotation', 'battle']) }),
        ...(random.below(3) === 0 && { id: `r${at}`, beads: [], ...cost() }),
      };
    });
  const options = () =>
    some(2, (at) => ({
      id: `o${at}`,
      ...cost(),
      ...maybe({ wheel_cost: -1, damage_bonus: number(), effects: effects(), if: pick(TESTS) }),
    }));
  const state = () => ({
    ...attack(),
    transitions: { red: 's0', blue: 's1' },
    ...maybe({
      effects: effects(true),
      windup: true,
      goes_to: [random.below(9), random.below(9)],
      if: pick(TESTS),
      else: pick(['s0', 's1']),
    }),
  });
  const monster = (id) => ({
    ...{ id, name: id, hp: 12, beads: { red: 2, blue: 2 }, states: { s0: state(), s1: state() } },
    triggers: triggers(true),
    parts: [{ id: 'tail', hp: 1, stats: stats(), on_break: effects(true) }],
    size: pick([1, 1, 2, 3]),
    ...maybe({
      arcs: { rear: stats() },
      aura: { self: stats(), enemies: stats(), if: pick(TESTS), where: pick(TESTS) },
      phases: [100, 80].map((threshold) => ({
        threshold,
        triggers: triggers(true),
        on_enter: effects(true),
      })),
    }),
  });
  const named = (id, keys) => ({ id, name: id, ...keys });
  const content = packSchema.parse({
    extra_stats: [named('will')],
    conditions: ['c0', 'c1'].map((id) =>
      named(id, {
        stacks: 3,
        triggers: triggers(true),
        ...maybe({ turns: 2, takes: 1, stats: { will: 1 } }),
      }),
    ),
    actions: ['a0', 'a1', 'a2', 'a3'].map((id) =>
      named(id, {
        common: true,
        wheel_cost: 1,
        target: 'enemy',
        range: 9,
        effects: effects(),
        options: options(),
        ...cost(),
      }),
    ),
    weapons: [
      named('w', {
        family: 'light',
        attack: { ...attack(), range: 9, area: undefined },
        options: options(),
        triggers: triggers(),
        starts_with: ['c0', 'c0', 'c1'],
        ...maybe({ spends: { c0: 1 } }),
      }),
    ],
    monsters: [
      monster('m0'),
      { ...monster('m1'), hp: 2, minion: 'swarm', ...maybe({ side: 'heroes' }) },
    ],
  });
  return situationSchema.parse({
    content,
    map: {
      rows: ['........', '........', '........', '.O*._.#.', '........', '..~.....'],
      legend: {
        O: ['pit'],
        '*': ['damaging'],
        _: ['slippery'],
        '#': ['impassable', 'blocking'],
        '~': ['difficult'],
      },
    },
    heroes: [0, 1].map((at) => ({
      id: `h${at}`,
      at: [3, 1 + 3 * at],
      hp: 9,
      hand: ['red', 'blue', 'green'],
      build: build({ weapon: 'w' }),
    })),
    monsters: [0, 1].map((at) => ({ id: `m${at}`, monster: `m${at}`, at: [4 * at, 0] })),
  });
}
