import {
  bossOf,
  createBattle,
  heroById,
  pendingReaction,
  previewInput,
  quickInput,
  quickMoves,
  reactionOptions,
  type BattleInput,
  type BattleSetup,
  type BattleView,
  type Codex,
  type Ending,
} from '../../shared/games/battle';
import { Match, Random } from '../../shared/kernel';
import { distance, samePoint } from '../../shared/tabletop/grid';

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

/** A one-click input that hurts the boss or closes in on it. A wary hero leaves marked tiles. */
function eagerInput(
  codex: Codex,
  view: BattleView,
  seat: string,
  wary: boolean,
  random: Random,
): BattleInput {
  if (pendingReaction(view)) {
    const canRiposte = reactionOptions(codex, view).some(
      (one) => one.reaction === 'riposte' && !one.refusal,
    );
    return { type: 'reaction', reaction: wary && canRiposte ? 'riposte' : 'pass' };
  }
  const boss = bossOf(view);
  const attack = quickInput(codex, view, seat, boss.at);
  const inputs = [...quickMoves(codex, view, seat), ...('reason' in attack ? [] : [attack])];
  const worth = (input): number => {
    const { after, landing } = previewInput(codex, view, seat, input);
    const { at } = heroById(after, seat);
    const marked = Number(boss.windup?.tiles.some((tile) => samePoint(tile, at)) ?? false);
    const zeal = wary
      ? (boss.hp - bossOf(after).hp) * 8 - marked * 30
      : (landing?.cost ?? 0) * 4 + bossOf(after).hp * 9;
    return zeal - distance(at, boss.at) + random.pick([0, 0.3, 0.6, 0.9]);
  };
  const ranked = inputs
    .map((input) => ({ input, worth: worth(input) }))
    .sort((a, b) => b.worth - a.worth);
  return ranked[0]?.input ?? { type: 'action', action: 'wait' };
}

const MOST_SEEDS = 200;
const MOST_INPUTS = 70;

/** The first seed, and its inputs, with which one-click play comes to the wanted ending. */
export function findLine(codex: Codex, setup: BattleSetup, wanted: Ending) {
  const game = createBattle(codex.content);
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const match = Match.start(game, { seed, setup, contentHash: '', freeUndo: false });
    const random = new Random(seed);
    const steps: { view: BattleView; input: BattleInput }[] = [];
    while (!match.state.ending && steps.length < MOST_INPUTS) {
      const [{ seat }] = game.prompts(match.state);
      const input = eagerInput(codex, match.state, seat, wanted === 'victory', random);
      steps.push({ view: match.state, input });
      match.commit(match.play(seat, input));
    }
    if (match.state.ending === wanted) return { seed, steps, end: match.state };
  }
  throw new Error(`None of ${MOST_SEEDS} seeds leads to ${wanted}.`);
}
