import {
  cloneState,
  createBattle,
  describeEvent,
  followEvent,
  inspectSituation,
  mergePacks,
  packSchema,
  runSituation,
  situationSchema,
  stageSituation,
} from '#shared/games/battle';
import { SeededContext } from '#shared/kernel';
import { content } from './battle';

// Rule tests draw their position: `a`, `b`, `c` are heroes, `G`, `I` monsters, the rest terrain.

const HEROES = { a: 'ana', b: 'ben', c: 'cy' };
const MONSTERS = { G: 'golem', I: 'imp' };
const LEGEND = {
  '#': ['impassable', 'blocking'],
  X: ['impassable'],
  '|': ['blocking'],
  '~': ['difficult'],
  _: ['slippery'],
  '%': ['obscuring'],
  '*': ['damaging'],
  O: ['pit'],
  '+': ['healing'],
  '=': ['chokepoint'],
};

const weapon = (id, family, hands, attack, more = {}) => ({
  ...{ id, name: id, family, hands, ...more },
  attack: { power: 2, agility: 2, ...attack },
});
const minion = (id, kind, hp, more) => ({ id, name: id, minion: kind, hp, ...more });

/** The shipped rules, with gear and minions of the tests' own that no tuning can change. */
export const testContent = mergePacks([
  content,
  packSchema.parse({
    classes: [{ id: 'commoner', name: 'Commoner' }],
    weapons: [
      weapon('club', 'heavy', 1),
      weapon('pike', 'heavy', 2, { crush: 2 }, { wheel_cost: 3 }),
      weapon('knife', 'light', 1, { power: 1 }, { actions: ['jab'], stats: { guard: 1 } }),
      weapon('sling', 'ranged', 1, { range: 4 }),
      weapon('rod', 'magical', 1, { range: 3 }),
    ],
    actions: [
      {
        ...{ id: 'jab', name: 'Jab', wheel_cost: 1, beads: ['red', 'red'], target: 'enemy' },
        effects: [{ action: 'attack' }],
      },
    ],
    monsters: [
      minion('rat', 'swarm', 1, {
        states: { nip: { damage: 1, wheel_cost: 7 } },
        reward: [{ action: 'draw', count: 1 }],
      }),
      minion('ogre', 'elite', 2, {
        beads: { blue: 1 },
        states: { doze: { transitions: { blue: 'roar' } }, roar: { wheel_cost: 7 } },
      }),
      minion('idol', 'totem', 3, {
        stats: { speed: 0 },
        aura: { range: 2, allies: { armor: 2 }, enemies: { evasion: -1 } },
        states: { hum: { wheel_cost: 7 } },
      }),
    ],
  }),
]);

/** A legal hero. `scores` are Strength, Dexterity, Mind and Spirit. */
export function build(gear = {}, [str, dex, mnd, spr] = [4, 2, 2, 4], heroClass = 'commoner') {
  return {
    name: 'Hero',
    class: heroClass,
    attributes: { str, dex, mnd, spr },
    gear: { weapon: 'club', backpack: [], ...gear },
  };
}

function stepsOf(actor) {
  const aimed = (aim) => (typeof aim === 'string' ? { target: aim } : aim && { to: aim });
  const act = (action, aim, more) => ({ actor, action, ...aimed(aim), ...more });
  return Object.assign(act, {
    reacts: (reaction, aim, more) => ({ actor, reaction, ...aimed(aim), ...more }),
    handles: (action, item, aim, more) => act(action, aim, { item, ...more }),
    waits: (turns) => Array.from({ length: turns }, () => act('wait')),
  });
}

/** `ana('attack', 'golem')`, `ana('move', [2, 0])`, `ana.reacts('brace')`. */
export const [ana, ben, cy] = Object.values(HEROES).map(stepsOf);

/** A monster repeats the one state that it `does`; without one it stands still, late on the wheel. */
function monsterOf(id, { does, traits, ...entry } = {}, start) {
  const active = does ?? traits?.states ?? entry.monster;
  const monster = {
    ...{ name: id, hp: 10, beads: { red: 8 } },
    states: { act: does ?? { speed: 0, wheel_cost: 7 } },
    ...traits,
  };
  return { monster, wheel: active ? start : 7, ...entry };
}

function situationOf(spec) {
  const { rows, legend, under = {}, monstersFirst, steps = [], pack, ...rest } = spec;
  const place = (names, entryOf) =>
    Object.entries(names).flatMap(([symbol, id]) => {
      const y = rows.findIndex((row) => row.includes(symbol));
      return y < 0 ? [] : { id, at: [rows[y].indexOf(symbol), y], ...entryOf(id) };
    });
  const ground = Object.entries({ ...HEROES, ...MONSTERS }).map(([key, id]) => [
    key,
    under[id] ?? [],
  ]);
  const base = pack ? mergePacks([testContent, packSchema.parse(pack)]) : testContent;
  const situation = situationSchema.parse({
    ...rest,
    map: { rows, legend: { ...LEGEND, ...Object.fromEntries(ground), ...legend } },
    heroes: place(HEROES, (id) => ({ wheel: monstersFirst ? 1 : undefined, ...spec[id] })),
    monsters: place(MONSTERS, (id) => monsterOf(id, spec[id], monstersFirst ? 0 : undefined)),
    steps: steps.flat(),
  });
  const errors = inspectSituation(situation, base).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  return { situation, base };
}

/** The situation's result, its creatures by id, and its log. A refusal fails the test. */
export function play(spec) {
  const { situation, base } = situationOf(spec);
  const { result } = runSituation(situation, base);
  if (result.refused) throw new Error(`Step ${result.refused.step}: ${result.refused.reason}`);
  const { lookup } = createBattle(stageSituation(situation, base).content);
  const view = cloneState(result.events[0].view);
  const log = result.events.flatMap((event) => {
    const line = describeEvent(lookup, view, event);
    followEvent(view, event);
    return line?.text ?? [];
  });
  const all = (type) => result.events.filter((event) => event.type === type);
  const blows = all('attack_resolved').map(({ resolution, ...who }) => ({ ...who, ...resolution }));
  const piles = Object.fromEntries(view.creatures.map((one) => [one.id, one]));
  return { ...result, ...result.creatures, all, blows, blow: blows.at(-1), log, view, piles };
}

/** The monsters start on 0 and the heroes on 1, so a monster's turn is played first. */
export const monsterTurn = (spec) => play({ ...spec, monstersFirst: true });

/** Why the last step is refused. Any other result fails the test. */
export function refusal(spec) {
  const { situation, base } = situationOf(spec);
  const { refused } = runSituation(situation, base).result;
  if (refused?.step === situation.steps.length) return refused.reason;
  throw new Error(`The last step should be refused, but: ${JSON.stringify(refused)}`);
}

/** The game and its view at the first prompt. */
export function position(spec) {
  const { situation, base } = situationOf(spec);
  const staged = stageSituation(situation, base);
  const game = createBattle(staged.content);
  const state = game.start(staged.setup, new SeededContext(1, () => undefined));
  return { game, lookup: game.lookup, state, view: game.view(state, []) };
}
