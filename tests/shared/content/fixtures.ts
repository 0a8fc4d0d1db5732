import { shippedDataDir } from '#electron/storage/locations';
import { assembleContent } from '#shared/content';
import { content } from '#tests/support/battle';
import { createBattle, quickBattle } from '#shared/games/battle';
import { fingerprint, Match, Random } from '#shared/kernel';
import { battleModel } from '#shared/games/battle/editing/model';
import { conformPack } from '#shared/games/battle/import/pack-file';
import { readSource } from '#shared/content/reading/source';

export const dataDir = shippedDataDir();
export const shipped = content;

export const bytes = (text) => (typeof text === 'string' ? Buffer.from(text) : text);

export const readPack = (name, file) => conformPack(readSource(name, file));

/** Reads a file as a pack over the shipped content. */
export function check(text) {
  const reading = readPack('pack.yaml', bytes(text));
  const { problems } = assembleContent(battleModel, [[reading]], shipped);
  return { pack: reading.draft, problems };
}

export const placed = (problems) =>
  problems.map(({ severity, line, column, message }) => `${line}:${column} ${severity} ${message}`);

export const OGRE = `monsters:
  - name: Café Ogre
    hp: 12
    beads: { red: 2, blue: 1 }
    start_state: doze
    immune: [stunned]
    states:
      doze:
        transitions: { red: club_swing, blue: doze }
      club_swing:
        damage: 2
        wheel_cost: 3
        windup: true
        area: cone 2
        modifiers: [heavy]
        applies: [slowed]
        transitions: { red: doze, blue: club_swing }
`;

export const CELLAR = `maps:
  - id: cellar
    name: Cellar
    rows:
      - '..aA'
      - '.#..'
    legend:
      a: [difficult]
      A: [{ id: trap, effect: stun }]
      '#': [full-cover]
    hero_spawns: [[0, 0]]
    monster_spawns: [[3, 1]]
`;

export const DUEL = `game: battle
map: { rows: ['....'] }
heroes:
  - { id: ana, at: [0, 0], hand: [red] }
monsters:
  - id: old-post
    at: [1, 0]
    wheel: 6
    monster:
      name: Post
      hp: 9
      beads: { red: 1 }
      start_state: stand_still
      states: { stand_still: { transitions: { red: stand_still } } }
steps:
  - { actor: ana, action: power-attack, target: old-post }
expect:
  next: ana
  prompt: action
  outcome: null
  order: [ana]
  creatures:
    old-post: { hp: 7, at: [1, 0], state: stand_still, defeated: false }
`;

/** The Quick battle after a few random inputs, ready for `writeMatchFile`. */
export function playedMatch(inputs = 6) {
  const game = createBattle(shipped);
  const setup = quickBattle(game.lookup);
  // The heroes must outlast the inputs, however the fight is balanced.
  for (const hero of setup.heroes) hero.hp = hero.max_hp = 99;
  const match = Match.start(game, {
    seed: 7,
    contentHash: fingerprint(shipped),
    setup,
    freeUndo: false,
  });
  const random = new Random(1);
  for (let played = 0; played < inputs; played++) {
    const [{ seat }] = game.prompts(match.state);
    match.commit(match.play(seat, game.randomInput(match.state, seat, random)));
  }
  const { journal, snapshot } = match;
  return structuredClone({ name: 'Night at the ford', journal, snapshot, content: shipped });
}
