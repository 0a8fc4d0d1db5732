import {
  battleBots,
  createBattle,
  type BattleInput,
  type BattleSetup,
  type BattleView,
  type ContentIndex,
  type Ending,
} from '#shared/games/battle';
import { Match, Random } from '#shared/kernel';

/** Monsters for the screen's tests, so that tuning the shipped ones cannot break them. */
export const TRIAL_PACK = {
  'trial.yaml': `
terrain:
  - { id: mushrooms, name: Mushrooms, category: movement, icon: mushrooms, cost: 3 }
monsters:
  - id: post
    name: Post
    hp: 20
    stats: { speed: 0, armor: 1, evasion: 1 }
    beads: { red: 1 }
    states:
      stand: { wheel_cost: 7, transitions: { red: stand } }
  - id: ogre
    name: Ogre
    hp: 20
    stats: { speed: 0 }
    beads: { red: 3, blue: 1 }
    start_state: doze
    states:
      doze: { transitions: &next { red: sweep, blue: quake } }
      sweep:
        { damage: 1, power: 3, agility: 3, area: radius 1, applies: [slowed], transitions: *next }
      quake: { damage: 2, area: radius 2, windup: true, transitions: *next }
  - id: hydra
    name: Hydra
    stats: { speed: 0 }
    states:
      bite: { damage: 1, wheel_cost: 5, transitions: { red: bite } }
    phases:
      - { name: Calm, threshold: 100, hp: 4, beads: { red: 2 }, states: [bite] }
      - name: Fury
        threshold: 75
        on_enter: [{ action: summon, minion: head }]
  - id: head
    name: Head
    minion: swarm
    hp: 1
    stats: { speed: 0 }
    states:
      hiss: { wheel_cost: 7 }
maps:
  - id: den
    name: Den
    rows: ['.....', '.....', '.....']
    hero_spawns: [[1, 1]]
    monster_spawns: [[2, 1]]
scenarios:
  - id: den
    name: Hydra's Den
    map: den
    monsters: [{ monster: hydra }]
    party: [brannoch]
    intended_heroes: 1
`,
};

const OPEN_FLOOR = Array.from({ length: 7 }, () => '.'.repeat(10));

/** A set-up of plain heroes, each with 5 HP and a hand of one red and one blue bead. */
export function trial({ rows = OPEN_FLOOR, legend = {}, heroes, monster, ...placement }) {
  const attack = { damage: 1, power: 3, agility: 3 };
  return {
    title: 'Trial',
    map: { name: 'Yard', rows, legend },
    heroes: heroes.map((hero) => ({
      max_hp: 5,
      hand: ['red', 'blue'],
      ...(hero.build ? {} : { attack }),
      ...hero,
    })),
    monsters: [{ id: monster, monster, ...placement }],
  };
}

const MOST_SEEDS = 200;
const MOST_INPUTS = 120;

/** The first seed, and its inputs, with which a good bot wins or a careless one loses. */
export function findLine(lookup: ContentIndex, setup: BattleSetup, wanted: Ending) {
  const game = createBattle(lookup.content);
  const bot = battleBots[wanted === 'victory' ? 'tactical' : 'plain'](game);
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const match = Match.start(game, { seed, setup, contentHash: '', freeUndo: false });
    const random = new Random(seed);
    const steps: { view: BattleView; seat: string; input: BattleInput }[] = [];
    while (!match.state.ending && steps.length < MOST_INPUTS) {
      const [{ seat }] = game.prompts(match.state);
      const input = bot.choose(match.state, seat, random);
      steps.push({ view: match.state, seat, input });
      match.commit(match.play(seat, input));
    }
    if (match.state.ending === wanted) return { seed, steps, end: match.state };
  }
  throw new Error(`None of ${MOST_SEEDS} seeds leads to ${wanted}.`);
}
