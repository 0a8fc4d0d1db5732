import type { Count, Trial } from '#shared/simulation/experiment';
import type { ContentIndex } from '../content/content-index';
import { nameOf } from '../content/machine';
import { canWalk } from '../validation/playable';
import type { BattleEvent } from '../events';
import type { BattleTypes } from '../game';
import { bossOf, machineOf, standingHeroes } from '../rules/creatures';
import { fieldOf } from '../rules/field';
import { ATTRIBUTES, type Attribute, type BattleSetup, type Build } from '../schema';
import type { BattleState, Creature } from '../state';
import type { InPlay } from './in-play';

export type Trait = 'weapon' | 'armor' | 'class' | Attribute;

/** The tables that simulated battles fill. */
export const TABLES = {
  bossDraws: (ending: string): string => `boss draws in ${ending}`,
  rotations: (ending: string): string => `rotations in ${ending}`,
  damageToHeroes: 'damage to heroes',
  damageToMonsters: 'damage to monsters',
  states: 'states',
  actions: 'actions',
  /** By tile, as `x,y`. */
  fallen: 'fallen heroes',
  /** A fight counts once for each different weapon, armour, class or score in its party. */
  runsWith: (trait: Trait): string => `runs with ${trait}`,
  winsWith: (trait: Trait): string => `wins with ${trait}`,
} as const;

/** Larger values are counted as this one, which bounds the histograms. */
const HISTOGRAM_TOP = 500;

const SEPARATOR = '\0';

/** The two halves of a key of the damage, state and action tables. */
export function partsOf(key: string): { owner: string; name: string } {
  const [owner = '', ...name] = key.split(SEPARATOR);
  return { owner, name: name.join(' ') };
}

const TRAITS: [Trait, (build: Build) => string | number][] = [
  ['weapon', (build) => build.gear.weapon ?? ''],
  ['armor', (build) => build.gear.armor ?? ''],
  ['class', (build) => build.class],
  ...ATTRIBUTES.map((key): (typeof TRAITS)[number] => [key, (build) => build.attributes[key]]),
];

function countTraits(setup: BattleSetup, won: boolean, count: Count): void {
  const builds = setup.heroes.flatMap((hero) => hero.build ?? []);
  for (const [trait, valueOf] of TRAITS) {
    for (const value of new Set(builds.map(valueOf))) {
      count(TABLES.runsWith(trait), value);
      if (won) count(TABLES.winsWith(trait), value);
    }
  }
}

/** Lists every state and action, so that one that is never used shows with 0. */
export function listUnused({ monsters, actions }: InPlay, count: Count): void {
  for (const { name: owner, states } of monsters) {
    for (const [id, { name }] of Object.entries(states)) {
      count(TABLES.states, owner + SEPARATOR + nameOf({ id, name }), 0);
    }
  }
  for (const { name } of actions) count(TABLES.actions, SEPARATOR + name, 0);
}

/** Counts what happens in one battle. */
export function collectStats(
  lookup: ContentIndex,
  setup: BattleSetup,
  count: Count,
): Pick<Trial<BattleTypes>, 'onEvent' | 'onEnd' | 'whyStalled'> {
  const boss = setup.monsters[0]?.id;
  const names = new Map<string | null, string>();
  const heroes = setup.heroes.map((hero) => hero.id);
  let bossDraws = 0;
  let wasBossHurt = false;
  // Monsters are keyed by kind, which bounds the number of rows.
  const meet = (one: Creature): void =>
    void names.set(one.id, one.kind === 'hero' ? one.name : machineOf(lookup, one).name);
  const keyOf = (owner: string | null, name: string): string =>
    (names.get(owner) ?? '') + SEPARATOR + name;

  function onEvent(event: BattleEvent): void {
    switch (event.type) {
      case 'battle_started':
        return event.view.creatures.forEach(meet);
      case 'summoned':
        return meet(event.monster);
      case 'beads_drawn':
        if (event.creature === boss) bossDraws += event.beads.length;
        return;
      case 'state_entered':
        return count(TABLES.states, keyOf(event.creature, event.name));
      case 'action_taken':
        return count(TABLES.actions, keyOf(null, event.name));
      case 'damaged': {
        const { creature, cause, amount } = event;
        const table = heroes.includes(creature) ? TABLES.damageToHeroes : TABLES.damageToMonsters;
        if (amount > 0 && creature === boss) wasBossHurt = true;
        if (amount > 0) count(table, keyOf(cause.by, cause.name), amount);
      }
    }
  }

  function onEnd(state: BattleState, ending: string): void {
    const rotations = Math.floor(state.now / lookup.rules.wheel.segments) + 1;
    count(TABLES.rotations(ending), Math.min(rotations, HISTOGRAM_TOP));
    count(TABLES.bossDraws(ending), Math.min(bossDraws, HISTOGRAM_TOP));
    for (const { kind, defeated, at } of state.creatures) {
      if (kind === 'hero' && defeated) count(TABLES.fallen, `${at[0]},${at[1]}`);
    }
    countTraits(setup, ending === 'victory', count);
  }

  function whyStalled(state: BattleState): string {
    const { goal, ground } = state;
    const target = bossOf(state);
    const { name } = machineOf(lookup, target);
    const tile = goal.kind === 'reach' ? goal.tile : undefined;
    const party = standingHeroes(state).map(({ at }) => at);
    if (!canWalk(fieldOf(lookup, ground), party, tile ?? target.at)) {
      return `no path leads from the heroes to ${tile ? 'their goal' : name}`;
    }
    if (tile) return 'no hero went to the goal';
    if (target.defeated) return `${name} fell, but the heroes never finished the other monsters`;
    return wasBossHurt
      ? 'neither side did enough harm to finish the other'
      : `the heroes never hurt ${name}`;
  }

  return { onEvent, onEnd, whyStalled };
}
