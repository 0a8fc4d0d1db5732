import {
  cloneState,
  indexContent,
  stageSituation,
  describeEvent,
  followEvent,
  runSituation,
  segmentOf,
  situationSchema,
  creatureById,
  inspectSituation,
  type ContentIndex,
} from '../..';
import type { Point } from '#shared/tabletop/grid';
import { paragraph, steps } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';
import { COLOURS, tileName } from '../looks';
import { sketchOf } from '../schematic';

const WALLS = { '#': ['impassable', 'blocking'], '~': ['difficult'], '*': ['damaging'] };

/** Plays a situation by the real rules and describes it. Empty if the user's content breaks it. */
function workedExample(
  lookup: ContentIndex,
  title: string,
  premise: string,
  written: object,
): Block[] {
  const situation = situationSchema.parse(written);
  const { map } = situation;
  const isFaulty = inspectSituation(situation, lookup.content).some(
    ({ severity }) => severity === 'error',
  );
  if (isFaulty || typeof map === 'string') return [];
  const { events, refused } = runSituation(situation, lookup.content).result;
  const [first] = events;
  if (refused || first?.type !== 'battle_started') return [];

  const staged = indexContent(stageSituation(situation, lookup.content).content);
  const view = cloneState(first.view);
  const pins = view.creatures.map(({ at, name, kind }) => {
    return { at, text: name.charAt(0), colour: kind === 'hero' ? COLOURS.hero : COLOURS.boss };
  });
  const trail: Point[] = [];
  const turns: string[] = [];
  let told: string[] = [];
  for (const event of events.slice(1)) {
    const line = event.type === 'turn_ended' ? null : describeEvent(staged, view, event);
    let text = line?.text.replace(/[^.!]$/, '$&.');
    if (event.type === 'moved') {
      const mover = creatureById(view, event.creature);
      if (mover.kind === 'monster') trail.push(mover.at, ...event.path);
      text = text?.replace(/\d+, \d+/, tileName(event.path.at(-1) ?? mover.at));
    }
    if (text) told.push(text);
    followEvent(view, event);
    if (event.type !== 'turn_ended') continue;
    const { name, clock } = creatureById(view, event.creature);
    turns.push([...told, `${name} advances to segment ${segmentOf(lookup, clock)}.`].join(' '));
    told = [];
  }

  const sketch = sketchOf(lookup, map, pins, { width: 230, height: 150 }, trail);
  const plain = map.rows.map((row, y) =>
    [...row]
      .map((symbol, x) => pins.find(({ at }) => at[0] === x && at[1] === y)?.text ?? symbol)
      .join(' '),
  );
  const setting: Block[] = [paragraph(premise)];
  if (sketch) setting.push({ type: 'figure', figure: sketch, plain });
  return [
    {
      type: 'aside',
      title: `Example: ${title}`,
      blocks: [{ type: 'columns', columns: [setting, [steps(...turns)]] }],
    },
  ];
}

/** A monster with one state, so that an example needs no card. */
function ogre(at: Point, state: object, more: object = {}, wheel = 2): object {
  const states = { club: { damage: 1, wheel_cost: 4, ...state } };
  return {
    id: 'ogre',
    at,
    wheel,
    monster: { name: 'Ogre', hp: 6, beads: { red: 4 }, states, ...more },
  };
}

export function wheelExample(lookup: ContentIndex): Block[] {
  return workedExample(
    lookup,
    'two turns to one',
    'Ana is on segment 0 and the Ogre on 2. Her cheap first action lets her act again before it does.',
    {
      map: { rows: ['......', '......'] },
      heroes: [{ id: 'Ana', at: [1, 0], wheel: 0 }],
      monsters: [ogre([4, 0], { power: 3, agility: 3 })],
      steps: [
        { actor: 'Ana', action: 'move', to: [3, 0] },
        { actor: 'Ana', action: 'attack', target: 'ogre' },
      ],
    },
  );
}

export function attackExample(lookup: ContentIndex): Block[] {
  const stats = { evasion: 2, armor: 2 };
  const heroes = [
    { id: 'Ana', at: [1, 0], attack: { power: 4, agility: 2 } },
    { id: 'Bo', at: [1, 1], attack: { power: 2, agility: 4 } },
    { id: 'Cy', at: [3, 1], attack: { power: 3, agility: 3 } },
  ].map((hero) => ({ ...hero, wheel: 0 }));
  const attacks = heroes.map(
    ({ id, attack }) => `${id} with Power ${attack.power} and Agility ${attack.agility}`,
  );
  const premise = `The Ogre has Evasion ${stats.evasion} and Armor ${stats.armor}. Three heroes attack: ${attacks.join('; ')}.`;
  return workedExample(lookup, 'three blows', premise, {
    map: { rows: ['.....', '.....'] },
    heroes,
    monsters: [ogre([2, 0], {}, { stats }, 7)],
    steps: heroes.map(({ id }) => ({ actor: id, action: 'attack', target: 'ogre' })),
  });
}

export function targetExample(lookup: ContentIndex): Block[] {
  const speed = 4;
  const premise = `The Ogre has Speed ${speed} and must be adjacent to strike. Ana is nearer by range, but a wall lies between, so Bo is nearer by path. The Ogre walks round the damaging ground.`;
  return workedExample(lookup, 'whom it goes for', premise, {
    map: { rows: ['..#.....', '..#.....', '..#..*..', '..#.....', '........'], legend: WALLS },
    heroes: [
      { id: 'Ana', at: [1, 1], wheel: 1 },
      { id: 'Bo', at: [7, 3], wheel: 1 },
    ],
    monsters: [ogre([3, 1], { power: 3, agility: 3 }, { stats: { speed } }, 0)],
  });
}

export function windupExample(lookup: ContentIndex): Block[] {
  const club = { damage: 3, area: 'radius 1', windup: true, wheel_cost: 4 };
  const premise = `The Ogre’s Club winds up, covers ${club.area} and costs ${club.wheel_cost} in all. Ana steps clear; Bo stays to attack.`;
  return workedExample(lookup, 'getting clear', premise, {
    map: { rows: ['......', '......', '......'] },
    heroes: [
      { id: 'Ana', at: [2, 1], wheel: 1 },
      { id: 'Bo', at: [4, 1], wheel: 1, hp: 4 },
    ],
    monsters: [ogre([3, 1], club, {}, 0)],
    steps: [
      { actor: 'Ana', action: 'move', to: [0, 1] },
      { actor: 'Bo', action: 'attack', target: 'ogre' },
    ],
  });
}
