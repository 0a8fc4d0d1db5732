import { describe, expect, test } from 'vitest';
import { arcOf, battleBots, bossOf, createBattle, planBattle } from '#shared/games/battle';
import { searchHelp } from '#shared/games/battle/bots/expert';
import { playOut, Random, SeededContext } from '#shared/kernel';
import { cookbookContent, recipes } from '#tests/support/recipes';
import { build, position } from '#tests/support/situations';

/** Nothing in it pays for an attack, and it is too full to rest for. */
const FULL = ['green', 'green', 'white', 'white', 'white'];

function packOf(...ids) {
  const pack = {};
  for (const { pack: own } of recipes.filter(({ pack }) => ids.some((id) => holdsId(pack, id)))) {
    for (const [kind, items] of Object.entries(own)) {
      if (Array.isArray(items)) pack[kind] = [...(pack[kind] ?? []), ...items];
    }
  }
  return pack;
}

function holdsId(pack, id) {
  return Object.values(pack).some((items) => items?.some?.((item) => item.id === id));
}

/** What the bot does in its first decisions, and the state that they lead to. */
function playOn(spec, decisions = 1, name = 'tactical') {
  const { game, state } = position(spec);
  const bot = battleBots[name](game);
  const [context, random] = [new SeededContext(1, () => undefined), new Random(1)];
  const inputs = [];
  while (inputs.length < decisions && !state.ending) {
    const { seat } = game.prompts(state)[0];
    inputs.push(bot.choose(game.view(state, [seat]), seat, random));
    expect(game.check(state, seat, inputs.at(-1))).toBeNull();
    game.apply(state, seat, inputs.at(-1), context);
  }
  const creatures = Object.fromEntries(state.creatures.map((one) => [one.id, one]));
  return { inputs, first: inputs[0], state, ...creatures };
}

const THORNS = { when: 'hit', if: 'distance(self, target) <= 1' };
const thorny = (more) => ({
  traits: { triggers: [{ ...THORNS, effects: [{ action: 'damage', amount: 1 }] }], ...more },
});

describe('against a boss with abilities, the tactical bot', () => {
  const YARD = ['......', '..G...', '......', '..a...'];

  test('goes round to the weak rear, and attacks from there', () => {
    const giant = (arcs) => ({ traits: { size: 2, stats: { armor: 4 }, arcs } });
    const ana = { attack: { power: 2 }, hand: FULL };
    const end = playOn({ rows: YARD, ana, golem: giant({ rear: { armor: -4 } }) }, 2);
    expect(arcOf(end.ana, end.golem)).toBe('rear');
    expect(end.golem.hp).toBe(9);
    const open = playOn({ rows: YARD, ana, golem: giant({ front: { armor: -4 } }) });
    expect(open.first.action).toBe('attack');
  });

  test('breaks the part that takes a move with it, and spares one that enrages', () => {
    const states = {
      idle: { speed: 0, wheel_cost: 7 },
      sweep: { if: "not broken('tail')", else: 'idle', damage: 2 },
    };
    const enrages = [{ action: 'damage', amount: 1, who: 'enemies' }];
    const parts = [
      { id: 'sac', hp: 2, on_break: enrages },
      { id: 'horn', hp: 2 },
      { id: 'tail', hp: 2 },
    ];
    const golem = { traits: { size: 2, parts, states }, wheel: 7 };
    const end = playOn({ rows: YARD, ana: { hand: FULL }, golem }, 4);
    expect(end.inputs.map(({ part }) => part)).toEqual(['tail', 'tail', 'horn', 'horn']);
  });

  test('fells the pillars that hold a ward before it turns on the boss', () => {
    const aura = { if: "count('pillar') > 0", self: { takes: 'none' } };
    const spec = { rows: ['Ga...I'], pack: packOf('pillar'), ana: { hand: FULL } };
    const end = playOn({ ...spec, golem: { traits: { aura } }, imp: { monster: 'pillar' } }, 7);
    const targets = end.inputs.flatMap(({ target }) => target ?? []);
    expect(targets.slice(0, 3)).toEqual(['imp', 'imp', 'golem']);
  });

  test('strikes the boss whose hurt frees an ally, before an easier minion', () => {
    const spec = { rows: ['IaGb'], pack: packOf('held'), ana: { hand: FULL } };
    const draw = { action: 'draw', count: 1 };
    const imp = { traits: { minion: 'swarm', hp: 1, reward: [draw, draw] } };
    const choose = (conditions) =>
      playOn({ ...spec, imp, ben: { conditions, wheel: 1 } }).first.target;
    expect([choose([]), choose(['held'])]).toEqual(['imp', 'golem']);
  });

  test('walks over to free an ally from a hold that lasts, but not from one that passes', () => {
    const free = { id: 'free', name: 'Free', common: true, wheel_cost: 2, target: 'ally' };
    const actionsAfter = (duration) => {
      const pack = {
        conditions: [{ id: 'held', name: 'Held', skips_turn: 2, ...duration }],
        actions: [{ ...free, effects: [{ action: 'cure', conditions: ['held'] }] }],
      };
      const ben = { conditions: ['held'], wheel: 6 };
      const { inputs } = playOn({ rows: ['Ga..b'], pack, ana: { hand: FULL }, ben }, 2);
      return inputs.map(({ action }) => action);
    };
    expect(actionsAfter({})).toEqual(['move', 'free']);
    expect(actionsAfter({ turns: 1 })).toEqual(['attack', 'attack']);
  });

  test('trades blows with thorns, but not its last HP', () => {
    const ana = { hp: 4, max_hp: 4, hand: FULL };
    const lost = playOn({ rows: ['aG'], ana, golem: thorny() }, 12);
    expect(lost.ana.hp).toBe(1);
    expect(lost.golem.hp).toBeLessThanOrEqual(7);
    expect(playOn({ rows: ['aG'], ana, golem: thorny({ hp: 4 }) }, 12).state.ending).toBe(
      'victory',
    );
  });

  test('steps out of the reach of thorns if its weapon allows', () => {
    const ana = { attack: { range: 3 }, hand: FULL };
    const end = playOn({ rows: ['..aG'], ana, golem: thorny() }, 3);
    expect([end.ana.hp, end.golem.hp]).toEqual([3, 8]);
  });

  test('keeps out of an arc that the boss is about to sweep', () => {
    const sweep = { damage: 2, area: 'arc front 2', speed: 0 };
    const golem = { does: sweep, traits: { size: 2 }, wheel: 1 };
    const end = playOn({ rows: YARD, ana: { hand: FULL }, golem });
    expect(end.ana.hp).toBe(3);
  });
});

describe('with abilities of its own, the tactical bot', () => {
  const armed = (weapon, more) => ({ build: build({ weapon }), hand: FULL, ...more });

  test('pays for the options that make a difference, and for no others', () => {
    const optionsAgainst = (armor) => {
      const ana = armed('war-axe', { hand: ['red', 'blue', 'white', 'white'] });
      const spec = { rows: ['aG'], pack: packOf('war-axe'), ana, golem: { stats: { armor } } };
      return playOn(spec).first.options;
    };
    expect(optionsAgainst(6)).toEqual(['heft', 'hew']);
    expect(optionsAgainst(0)).toEqual(['hew']);
  });

  test('loads a crossbow, and shoots it', () => {
    const { inputs } = playOn(
      { rows: ['a..G'], pack: packOf('arbalest'), ana: armed('arbalest') },
      4,
    );
    expect(inputs.map(({ action }) => action)).toEqual(['attack', 'reload', 'attack', 'reload']);
  });

  test('stacks aim until it pays for an add-on', () => {
    const { inputs } = playOn(
      { rows: ['a..G'], pack: packOf('longbow'), ana: armed('longbow') },
      3,
    );
    expect(inputs).toMatchObject([
      { action: 'steady' },
      { action: 'steady' },
      { options: ['headshot'] },
    ]);
  });

  test('values bleeding by what its trigger does', () => {
    const cut = { id: 'cut', name: 'Cut', common: true, wheel_cost: 2, target: 'enemy' };
    const firstWith = (change) => {
      const { conditions } = packOf('bleeding');
      const pack = {
        conditions: conditions.map((one) => ({ ...one, ...change })),
        actions: [{ ...cut, effects: [{ action: 'apply', condition: 'bleeding', stacks: 2 }] }],
      };
      return playOn({ rows: ['aG'], pack, ana: { hand: FULL } }).first.action;
    };
    expect([firstWith({}), firstWith({ triggers: [] })]).toEqual(['cut', 'attack']);
  });

  test('steps back for a polearm, and closes in for accuracy', () => {
    const pack = packOf('halberd', 'throwing-knives');
    expect(playOn({ rows: ['..aG'], pack, ana: armed('halberd') }, 2).golem.hp).toBe(8);
    const far = { rows: ['a....G'], pack, ana: armed('throwing-knives') };
    expect(playOn({ ...far, golem: { stats: { evasion: 4 } } }, 2).golem.hp).toBe(9);
  });

  test('parries a blow that the parry stops, and keeps its bead otherwise', () => {
    const answer = (power) => {
      const ana = { build: build({ shield: 'parrying-dagger' }), hand: ['blue'] };
      const spec = { rows: ['aG'], pack: packOf('parrying-dagger'), ana, monstersFirst: true };
      return playOn({ ...spec, golem: { does: { damage: 1, power } } }).first.reaction;
    };
    expect([3, 9].map(answer)).toEqual(['parry', 'pass']);
  });

  test('takes a blow for an ally who would fall, and not for one who is better off', () => {
    const answer = (own, allys) => {
      const ana = { build: build({ accessory: 'oath-ring' }), hand: ['blue'], hp: own };
      const spec = { rows: ['abG'], pack: packOf('oath-ring'), ana, ben: { hp: allys } };
      return playOn({ ...spec, monstersFirst: true, golem: { does: { damage: 1 } } }).first
        .reaction;
    };
    expect([answer(4, 1), answer(1, 3)]).toEqual(['step-in', 'pass']);
  });

  test('keeps the beads that pay for its attacks', () => {
    const draw = { id: 'dig', name: 'Dig', common: true, wheel_cost: 1 };
    const pack = { actions: [{ ...draw, effects: [{ action: 'draw', count: 12, keep: 3 }] }] };
    const { inputs } = playOn({ rows: ['a.#G'], pack, ana: { hand: [] } }, 2);
    expect(inputs).toMatchObject([{ action: 'dig' }, { beads: expect.arrayContaining(['red']) }]);
  });
});

describe('with a goal of the designer’s own, the tactical bot', () => {
  const exit = { pack: packOf('exit'), legend: { E: ['exit'] } };
  const OUT = "heroes('exit') == heroes()";

  test('takes every hero to the exit, past the boss', () => {
    const rows = ['aG........E', 'b.........E'];
    const end = playOn({ ...exit, rows, goal: { kind: 'custom', win: OUT } }, 10);
    expect([end.state.ending, end.golem.hp]).toEqual(['victory', 10]);
  });

  test('first fells a boss that must fall too', () => {
    const goal = { kind: 'custom', win: `${OUT} and boss.hp == 0` };
    const end = playOn(
      { ...exit, rows: ['Ga....E'], goal, golem: { hp: 2 }, ana: { hand: FULL } },
      4,
    );
    expect(end.inputs.map(({ action }) => action)).toEqual(['attack', 'attack', 'run']);
    expect(end.state.ending).toBe('victory');
  });

  test('leaves the boss to stop a minion that is at the escort', () => {
    const pack = packOf('pilgrim');
    const goal = { kind: 'custom', win: 'boss.hp == 0', lose: "count('pilgrim') == 0" };
    const { game, state } = position({
      ...{
        rows: ['Ga....I.', '........'],
        pack,
        goal,
        ana: { hand: FULL },
        imp: { monster: 'rat' },
      },
    });
    const moveWith = (creatures) =>
      battleBots.tactical(game).choose({ ...state, creatures }, 'ana', new Random(1));
    const pilgrim = { ...state.creatures[2], id: 'pilgrim', definition: 'pilgrim', ally: true };
    const escorted = [
      ...state.creatures,
      { ...pilgrim, at: [7, 0], state: 'walk', summoner: null },
    ];
    expect(moveWith(escorted).to[0]).toBe(5);
    expect(moveWith(escorted.with(3, { ...escorted[3], at: [0, 1] })).target).toBe('golem');
  });
});

describe('with every recipe of the cookbook', () => {
  const battle = createBattle(cookbookContent);
  const own = (kind) => recipes.flatMap(({ pack }) => pack[kind]);
  const bosses = own('monsters').filter(({ minion }) => !minion);
  const [weapons, worn] = [own('weapons'), own('items')];
  const heroAt = (index) => {
    const { id: weapon, hands } = weapons[index % weapons.length];
    const gear = worn.filter(({ kind }) => kind !== 'shield' || hands !== 2);
    const items = Object.fromEntries(gear.map(({ kind, id }) => [kind, id]));
    return build({ weapon, ...items }, undefined, 'warden');
  };
  const fights = [
    ...bosses.map(({ id }) => ({ scenario: 'stone-guardian', monster: id })),
    ...own('scenarios').map(({ id }) => ({ scenario: id })),
  ].map((plan, at) => planBattle(battle.lookup, { ...plan, heroes: [heroAt(at), heroAt(at + 3)] }));
  const endsOf = (name, maxInputs) => {
    const bot = battleBots[name](battle);
    return fights.map((setup) => playOut(battle, { setup, seed: 1, botFor: () => bot, maxInputs }));
  };

  test('tactical ends every fight, and does better than plain and random, which stay legal', () => {
    const [tactical, ...others] = ['tactical', 'plain', 'random'].map((name) => endsOf(name, 150));
    const wins = (ends) => ends.filter(({ ending }) => ending === 'victory').length;
    expect(tactical.filter(({ ending }) => !ending).map((end) => bossOf(end).name)).toEqual([]);
    expect(wins(tactical)).toBeGreaterThan(Math.max(...others.map(wins)));
  });

  test('the expert’s candidates are legal, and hold options, parts and paid reactions', () => {
    const tactical = battleBots.tactical(battle);
    const seen = new Set();
    const choose = (view, seat, random) => {
      for (const { input } of searchHelp(battle, view, seat).candidates) {
        expect(battle.check(view, seat, input)).toBeNull();
        for (const key of [...Object.keys(input), input.reaction]) seen.add(key);
      }
      return tactical.choose(view, seat, random);
    };
    for (const setup of fights) {
      playOut(battle, { setup, seed: 1, botFor: () => ({ choose }), maxInputs: 12 });
    }
    expect([...seen]).toEqual(expect.arrayContaining(['options', 'part', 'parry', 'step-in']));
  });
});
