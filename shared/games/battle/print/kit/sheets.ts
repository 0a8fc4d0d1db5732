import {
  BEADS,
  DIFFICULTY_NAMES,
  describeCondition,
  describeMonster,
  describePace,
  describeTerrain,
  groundOf,
  type BeadCounts,
  type ContentIndex,
  type MonsterMachine,
  type Piece,
} from '../..';
import { counted, listed, sentences } from '#shared/kernel';
import { figure, heading, paragraph, point, prose, steps, titled } from '#shared/print/blocks';
import type { Block, Section } from '#shared/print/model';
import { quickRules } from '#shared/print/rules-chapter';
import { actionPoint } from '../gear-cards';
import { heroSheet } from '../hero-sheets';
import { bagSpans, tileName } from '../looks';
import { LONGEST_TRACK, hasBag, monsterBanner, movesTable, partTracks } from '../monsters';
import { phaseFacts, rankOf, statsOf } from '../monsters';
import { RULEBOOK } from '../rulebook';
import { bannerOf, goalPoint } from '../scenarios';
import { setupSketch } from '../schematic';
import { stackName } from '../tiles';
import { mostBeads } from '../tokens';
import type { Fight } from './fight';

type Sheet = Extract<Section, { type: 'sheet' }>;

function inColumns(blocks: Block[]): Block {
  const half = Math.ceil(blocks.length / 2);
  return { type: 'columns', columns: [blocks.slice(0, half), blocks.slice(half)] };
}

export function partyOf({ setup }: Fight): string {
  const level = DIFFICULTY_NAMES[setup.difficulty ?? 'standard'];
  return `${counted(setup.heroes.length, 'hero', 'heroes')} · ${level}`;
}

export function setupSheet(fight: Fight): Sheet {
  const { lookup, plan, setup } = fight;
  const { beads, wheel } = lookup.rules;
  const scenario = lookup.scenarios.get(plan.scenario);
  const heroes = setup.heroes.map(
    ({ build, at }, index) => `${build?.name} (H${index + 1}) on ${tileName(at)}`,
  );
  const monsters = setup.monsters.map((placed, index) => {
    const { name, facing, definition } = lookup.monsters.get(placed.monster);
    const conditions = placed.conditions.map((id) => lookup.conditions.get(id).name);
    const notes = sentences(
      `${name} (M${index + 1}) ${(definition.size ?? 1) > 1 ? 'with its top left ' : ''}on ${tileName(placed.at)}`,
      facing && `facing ${placed.facing ?? facing}`,
      conditions.length > 0 && `with ${listed(conditions)}`,
    );
    return `${notes.join(', ')}.`;
  });
  const facts = [
    goalPoint(lookup, setup),
    ...(scenario.advice ? [point('Advice.', scenario.advice)] : []),
    steps(
      `Join the map. Stand ${listed(heroes)}.`,
      `Stand ${monsters.join(' ')}`,
      `On the wheel, put the heroes’ small tokens and the pointer on ${wheel.hero_start}, and the monsters’ on ${wheel.monster_start}, each in this order.`,
      ['Fill each hero’s bag, ', ...bagSpans(beads.bag), 'and draw the first hand.'],
      'Fill each monster’s bag for its first phase, and mark its first state.',
    ),
  ];
  const sketch = setupSketch(lookup, setup);
  const blocks: Block[] = [
    bannerOf(lookup, scenario, scenario.name, partyOf(fight)),
    ...(sketch ? [{ type: 'columns' as const, columns: [[figure(sketch)], facts] }] : facts),
  ];
  return { type: 'sheet', name: 'Set-up', blocks };
}

/** The rules that a table needs. The sheets hold what difficulty and party size change. */
const QUICK_CHAPTERS = ['wheel', 'bag', 'attacks', 'items', 'monsters', 'terrain', 'conditions'];

export function rulesSheet({ lookup, needs, monsters }: Fight): Sheet {
  const isLarge = monsters.some(({ monster }) => monster.facing ?? monster.definition.size);
  const hasStacks = [...needs.conditions.keys()].some((id) => lookup.conditions.get(id).stacks);
  const ids = sentences(
    ...QUICK_CHAPTERS,
    hasStacks && 'stacks',
    lookup.triggers.all.some(({ isReward }) => !isReward) && 'triggers',
    'reactions',
    isLarge && 'large',
  );
  const chapters = RULEBOOK.filter(({ id }) => ids.includes(id));
  // They end the chapter on items. The hero sheets have the other common actions.
  const common = lookup.actions.all.filter((action) => action.common && action.inventory);
  const blocks = [
    heading('Quick rules'),
    paragraph(
      'The heroes win together at their goal, and lose when the last of them falls. The players run the monsters, which never choose.',
    ),
    ...quickRules(chapters, lookup),
    ...common.map((action) => actionPoint(lookup, action)),
  ];
  return { type: 'sheet', name: 'Quick rules', blocks, compact: true };
}

export function heroSheets({ lookup, setup }: Fight): Sheet[] {
  return setup.heroes.map(({ build = null, max_hp }) => heroSheet(lookup, build, max_hp) as Sheet);
}

function healthTracks(monster: MonsterMachine, copies: number): Block[] {
  const { hp, phases } = monster;
  if (hp === 1 || hp > LONGEST_TRACK) return partTracks(monster);
  const marks = phases.slice(1).map(({ threshold }) => Math.floor((hp * threshold) / 100));
  const tracks = Array.from({ length: copies }, (_, at): Block[] => [
    { type: 'track', label: copies > 1 ? `HP of ${at + 1}` : 'HP', count: hp, marks },
    ...partTracks(monster),
  ]).flat();
  return copies > 1 && hp <= 8 ? [inColumns(tracks)] : tracks;
}

/** A later phase lists only the states that differ from the last time that they were listed. */
function phaseBlocks(lookup: ContentIndex, monster: MonsterMachine): Block[] {
  const listedRows = new Map<string, string>();
  // With the colours of every phase, a state's row changes only if the state does.
  const beads = Object.fromEntries(
    BEADS.map((bead) => [bead, mostBeads(monster, bead)]),
  ) as BeadCounts;
  return monster.phases.flatMap((phase, index) => {
    const from = index > 0 ? `, at ${Math.floor((monster.hp * phase.threshold) / 100)} HP` : '';
    const moves = movesTable(lookup, { ...phase, beads }, hasBag(phase)).flatMap(
      (block): Block[] => {
        if (block.type !== 'table') return [];
        const rows = block.rows.filter((row) => {
          const [name, all] = [JSON.stringify(row[0]), JSON.stringify(row)];
          return listedRows.get(name) !== all && listedRows.set(name, all);
        });
        return rows.length > 0 ? [{ ...block, rows }] : [];
      },
    );
    const start = sentences(
      phase.states.size > 1 && `It starts in ${phase.states.get(phase.startState)?.name}.`,
      index > 0 && `Its states are as above${moves.length > 0 ? ', but for these' : ''}.`,
    );
    return [
      ...(monster.phases.length > 1 ? [heading(`Phase ${index + 1}${from}: ${phase.name}`)] : []),
      statsOf(phase),
      ...phaseFacts(lookup, phase),
      ...prose(start.join(' ')),
      ...moves,
    ];
  });
}

export function monsterSheet({ lookup, setup, monsters }: Fight): Sheet {
  const paceOf = ({ id }: MonsterMachine): Block[] =>
    setup.monsters.flatMap(({ monster, pace }) =>
      monster === id && pace ? point('Against this party.', describePace(lookup, pace)) : [],
    );
  const blocks = monsters.flatMap(({ monster, copies }): Block[] => [
    monsterBanner(monster, `${rankOf(monster)} · ${monster.hp} HP`),
    ...healthTracks(monster, copies),
    ...describeMonster(lookup, monster).map(paragraph),
    ...paceOf(monster),
    ...phaseBlocks(lookup, monster),
  ]);
  return { type: 'sheet', name: 'Monsters', blocks };
}

export function referenceSheet({ lookup, setup, needs }: Fight): Sheet {
  const { cells, stacks } = groundOf(setup.map);
  const pieces: Piece[] = [
    ...[...new Set(cells)].flatMap((cell) => stacks[cell] ?? []),
    ...[...needs.terrain.keys()].map((id) => ({ id })),
  ];
  const terrain = new Map(
    pieces.map((piece) => {
      const [name, text] = [stackName(lookup, [piece]), describeTerrain(lookup, piece)];
      return [name + text.join(), point(titled(name, lookup.terrain.get(piece.id).icon), text)];
    }),
  );
  const conditions = lookup.conditions.all
    .filter(({ id }) => needs.conditions.has(id))
    .map((one) => point(titled(one.name, one.icon), describeCondition(lookup, one)));
  const blocks = [
    ...(terrain.size > 0 ? [heading('Terrain'), inColumns([...terrain.values()])] : []),
    heading('Conditions'),
    inColumns(conditions),
  ];
  return { type: 'sheet', name: 'Terrain and conditions', blocks };
}
