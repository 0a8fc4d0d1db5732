import type { Context } from '#shared/kernel';
import { adjusted } from '#shared/tabletop/bag';
import type { ContentIndex } from '../content/content-index';
import { NO_BEADS } from '../content/machine';
import type { BattleEvent } from '../events';
import type { BattleSetup, Goal, HeroSetup, Layout, MonsterSetup } from '../schema';
import type { BattleState, BattleView, Creature, Ground, Hero, Monster } from '../state';
import { drawToHand } from './beads';
import { makeupOf } from './build';
import { startingConditions } from './conditions';
import { bossOf, heroById, machineOf } from './creatures';
import { WARD_ID } from './goal';
import { groundOf } from './ground';
import { loadoutOf, type Makeup } from './loadout';
import { createMonster } from './minions';
import { queueEntryEffects, queuePhases } from './phases';
import { playOf } from './play';
import { noteForAll, queueDue } from './triggers';
import { runUntilPrompt } from './turns';
import { arriveAt } from './wheel';

export function cloneState(state: BattleState): BattleState {
  return {
    ...state,
    creatures: state.creatures.map((creature) => ({ ...creature })),
    turn: state.turn && { ...state.turn },
    pending: [...state.pending],
  };
}

export function viewOf(state: BattleState): BattleView {
  const view = cloneState(state);
  for (const creature of view.creatures) if (creature.kind === 'monster') creature.forcedDraws = [];
  return view;
}

/** Thousands of simulated battles share one set-up, and so one compiled field. */
const grounds = new WeakMap<Layout, Ground>();

function sharedGround(layout: Layout): Ground {
  const ground = grounds.get(layout) ?? groundOf(layout);
  grounds.set(layout, ground);
  return ground;
}

function makeupFor(setup: HeroSetup): Makeup {
  const bare = { class: null, attributes: null, gear: { backpack: [] } };
  return { ...(setup.build ? makeupOf(setup.build) : bare), ownAttack: setup.attack ?? null };
}

function createHero(lookup: ContentIndex, setup: HeroSetup): Hero {
  const makeup = makeupFor(setup);
  let bag = lookup.rules.beads.bag;
  let hand = NO_BEADS;
  for (const bead of setup.hand ?? []) {
    bag = adjusted(bag, bead, -1);
    hand = adjusted(hand, bead, 1);
  }
  const { maxHp } = loadoutOf(lookup, makeup);
  return {
    kind: 'hero',
    id: setup.id,
    name: setup.build?.name ?? setup.id,
    icon: setup.build?.portrait ?? 'visored-helm',
    at: setup.at,
    hp: maxHp,
    maxHp,
    defeated: false,
    clock: 0,
    arrival: 0,
    conditions: [],
    bonuses: {},
    bag,
    discard: NO_BEADS,
    reacted: false,
    spentTiles: [],
    class: makeup.class,
    attributes: makeup.attributes,
    ownAttack: makeup.ownAttack,
    gear: makeup.gear,
    hand,
    standingReaction: null,
    training: makeup.training,
    ward: undefined,
  };
}

function wardFor(lookup: ContentIndex, { kind, ward }: Goal): [Hero, HeroSetup] | null {
  if (kind !== 'protect' || !ward) return null;
  const { name, icon = 'cowled', hp, at } = ward;
  const entry = { id: WARD_ID, at, max_hp: hp, stats: {}, conditions: [] };
  return [{ ...createHero(lookup, entry), name, icon, ward: true }, entry];
}

function placeMonster(
  lookup: ContentIndex,
  setup: MonsterSetup,
  all: readonly MonsterSetup[],
): Monster {
  const monster = createMonster(lookup, setup.monster, setup.id, setup.at);
  const alike = all.filter((other) => other.monster === setup.monster);
  if (alike.length > 1) monster.name = `${monster.name} ${alike.indexOf(setup) + 1}`;
  monster.forcedDraws = setup.draws;
  if (setup.facing) monster.facing = setup.facing;
  if (setup.pace) monster.pace = setup.pace;
  return monster;
}

export function startBattle(
  lookup: ContentIndex,
  setup: BattleSetup,
  context: Context<BattleEvent>,
): BattleState {
  const state: BattleState = {
    title: setup.title,
    theme: setup.map.theme,
    background: setup.map.background,
    goal: setup.goal,
    houseRules: setup.house_rules,
    difficulty: lookup.content.difficulty,
    reliefAt:
      setup.goal.kind === 'survive'
        ? (setup.goal.rotations ?? 0) * lookup.rules.wheel.segments
        : undefined,
    quest: setup.quest && { objectives: setup.quest.objectives, treasure: setup.quest.treasure },
    ground: sharedGround(setup.map),
    creatures: [],
    dropped: [],
    now: 0,
    arrivals: 0,
    turn: null,
    pending: [],
    ending: null,
    found: undefined,
    fired: undefined,
  };
  const join = (creature: Creature, entry: HeroSetup | MonsterSetup, segment: number): void => {
    creature.maxHp = entry.max_hp ?? Math.max(creature.maxHp, entry.hp ?? 0);
    creature.hp = entry.hp ?? creature.maxHp;
    creature.bonuses = entry.stats;
    const own =
      creature.kind === 'hero'
        ? loadoutOf(lookup, creature).startsWith
        : machineOf(lookup, creature).definition.starts_with;
    creature.conditions = startingConditions(lookup, [...(own ?? []), ...entry.conditions]);
    arriveAt(state, creature, entry.wheel ?? segment);
    state.creatures.push(creature);
  };
  const { hero_start, monster_start } = lookup.rules.wheel;
  for (const hero of setup.heroes) join(createHero(lookup, hero), hero, hero_start);
  const ward = wardFor(lookup, setup.goal);
  if (ward) join(...ward, lookup.rules.wheel.segments - 1);
  for (const one of setup.monsters)
    join(placeMonster(lookup, one, setup.monsters), one, monster_start);

  const monsters = state.creatures.filter((one) => one.kind === 'monster');
  const boss = bossOf(state);
  for (const monster of monsters) {
    if (monster !== boss && !monster.ally && machineOf(lookup, monster).definition.minion)
      monster.summoner = boss.id;
  }
  context.emit({ type: 'battle_started', view: viewOf(state) });

  const play = playOf(lookup, state, context);
  for (const { id, hand } of setup.heroes) {
    const hero = heroById(state, id);
    if (!hand) drawToHand(play, hero, loadoutOf(lookup, hero).openingHand);
  }
  noteForAll(play, 'battle_start');
  queueDue(play);
  for (const monster of monsters) {
    queuePhases(play, monster);
    queueEntryEffects(play, monster);
  }
  runUntilPrompt(play);
  return state;
}
