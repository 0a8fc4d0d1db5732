import { battleModel } from '#shared/games/battle/editing/model';
import { loadWithPacks } from './content';
import { Scratch } from './scratch';

/** A short fight whose numbers no tuning of the shipped content moves. */
export const SPARRING = `
weapons:
  - { id: cudgel, name: Cudgel, family: light, attack: { power: 3, agility: 3 } }
heroes:
  - id: pupil
    name: '=Pupil, "the" first'
    class: warden
    attributes: { str: 3, dex: 3, mnd: 3, spr: 3 }
    gear: { weapon: cudgel }
monsters:
  - id: dummy
    name: Dummy
    hp: 5
    beads: { red: 2, blue: 2 }
    start_state: sway
    states:
      sway: { transitions: { red: swing, blue: sway } }
      swing: { damage: 2, range: 6, transitions: { red: swing, blue: sway } }
      sulk: { transitions: { red: sway, blue: sway } }
  - id: post
    name: Post
    hp: 5
    stats: { armor: 99, guard: 99, speed: 0 }
    beads: { red: 1 }
    states:
      stand: { transitions: { red: stand } }
maps:
  - id: yard
    name: Yard
    rows: ['....', '....']
    hero_spawns: [[0, 0], [0, 1]]
    monster_spawns: [[2, 0]]
scenarios:
  - id: sparring
    name: Sparring
    map: yard
    monsters: [{ monster: dummy }]
    party: [pupil]
    intended_heroes: 2
    party_sizes: [{ heroes: 1, boss_hp: 3 }]
`;

/** The shipped content with these packs, read as a designer's files are. */
export function contentWith(...packs: string[]) {
  const scratch = new Scratch();
  try {
    const { content, problems } = loadWithPacks(
      battleModel,
      packs.map((text, index) => scratch.write(`${index}.yaml`, text)),
    );
    const error = problems.find(({ severity }) => severity === 'error');
    if (error) throw new Error(error.message);
    return content;
  } finally {
    scratch.remove();
  }
}

export function sparringStudy(content, plan = {}, runs = 60, seed = 1) {
  const full = { scenario: 'sparring', bot: 'plain', ...plan };
  return { game: 'battle', content, plan: full, runs, seed };
}
