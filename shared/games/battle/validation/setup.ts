import { adjusted } from '#shared/tabletop/bag';
import { tilesUnder } from '#shared/tabletop/squares';
import { countBeads, lackingBead } from '../rules/beads';
import { checkBuild } from '../rules/build';
import { WARD_ID } from '../rules/goal';
import { LIMITS, type BattleSetup, type Build, type HeroSetup, type MonsterSetup } from '../schema';
import type { ContentIndex } from '../content/content-index';
import type { Diagnostics } from '#shared/content/diagnostics';
import { inspectNames } from './abilities';
import { inspectGoal, inspectQuest } from './goal';
import { inspectFooting, inspectLayout } from './map';

export function inspectBuild(lookup: ContentIndex, build: Build, diagnostics: Diagnostics): void {
  for (const { field, reason } of checkBuild(lookup, build))
    diagnostics.at(...field.split('.')).error(reason);
}

export function inspectSetup(
  lookup: ContentIndex,
  setup: BattleSetup,
  diagnostics: Diagnostics,
): void {
  const { heroes, monsters } = setup;
  const field = inspectLayout(lookup, setup.map, diagnostics.at('map'));
  if (heroes.length === 0) diagnostics.at('heroes').error('A battle needs at least one hero.');
  if (monsters.length === 0)
    diagnostics.at('monsters').error('A battle needs at least one monster.');
  else if (
    monsters.every(({ monster }) => lookup.monsters.find(monster)?.definition.side === 'heroes')
  ) {
    diagnostics.at('monsters').error("A battle needs a monster that is not on the heroes' side.");
  }
  if (heroes.length + monsters.length > LIMITS.creatures) {
    diagnostics.at('monsters').error(`A battle holds at most ${LIMITS.creatures} creatures.`);
  }

  const ids = new Set<string>();
  const tiles = new Map<string, string>();
  inspectGoal(setup.goal, field, diagnostics.at('goal'));
  inspectNames(lookup, setup.goal, diagnostics.at('goal'));
  if (setup.quest) inspectQuest(lookup, setup.quest, field, diagnostics.at('quest'));
  if (setup.goal.kind === 'protect' && setup.goal.ward) {
    ids.add(WARD_ID);
    tiles.set(String(setup.goal.ward.at), setup.goal.ward.name);
  }
  const inspectCreature = (creature: HeroSetup | MonsterSetup, here: Diagnostics): void => {
    const { id, at, hp, max_hp, wheel = 0 } = creature;
    if (ids.has(id)) here.at('id').error('another creature has this id');
    ids.add(id);
    const size =
      'monster' in creature ? lookup.monsters.find(creature.monster)?.definition.size : undefined;
    if (field) inspectFooting(field, { at, size }, here.at('at'));
    inspectNames(lookup, creature, here);
    const filled = tilesUnder({ at, size }).map(String);
    const rival = filled.map((tile) => tiles.get(tile)).find((other) => other !== undefined);
    if (rival !== undefined) here.at('at').error(`${rival} stands on that tile already`);
    for (const tile of filled) tiles.set(tile, id);
    if (hp && max_hp && hp > max_hp) here.at('hp').error(`hp ${hp} is above max_hp ${max_hp}`);
    const last = lookup.rules.wheel.segments - 1;
    if (wheel > last) here.at('wheel').error(`the wheel's segments are 0 to ${last}, not ${wheel}`);
    here.at('conditions').refersToEach(lookup.conditions, creature.conditions);
  };
  heroes.forEach((hero, index) => {
    const here = diagnostics.at('heroes', index).about(hero.build?.name || hero.id);
    inspectCreature(hero, here);
    inspectHero(lookup, hero, here);
  });
  monsters.forEach((monster, index) => {
    const here = diagnostics.at('monsters', index).about(monster.id);
    inspectCreature(monster, here);
    if (here.at('monster').refers(lookup.monsters, monster.monster))
      inspectDraws(lookup, monster, here);
  });
}

function inspectHero(
  lookup: ContentIndex,
  { build, attack, hand = [] }: HeroSetup,
  diagnostics: Diagnostics,
): void {
  const { bag, hand_limit } = lookup.rules.beads;
  if (build) inspectBuild(lookup, build, diagnostics.at('build'));
  if (attack) diagnostics.at('attack', 'applies').refersToEach(lookup.conditions, attack.applies);
  const lacking = lackingBead(bag, hand);
  if (lacking && lacking !== 'any')
    diagnostics.at('hand').error(`a hero owns only ${bag[lacking]} ${lacking} beads`);
  if (hand.length > hand_limit)
    diagnostics.at('hand').error(`a hand holds at most ${hand_limit} beads`);
}

/** A later phase may bring a new bag at any draw, so only a monster with one bag is counted out. */
function inspectDraws(
  lookup: ContentIndex,
  { monster, draws }: MonsterSetup,
  diagnostics: Diagnostics,
): void {
  const { phases } = lookup.monsters.get(monster);
  const full = phases[0]!.beads;
  let bag = full;
  for (const [index, bead] of draws.entries()) {
    if (countBeads(bag) === 0) bag = full;
    const possible =
      phases.length > 1 ? phases.some(({ beads }) => beads[bead] > 0) : bag[bead] > 0;
    if (!possible) {
      diagnostics
        .at('draws', index)
        .error(`draw ${index + 1} is ${bead}, but the bag holds none by then`);
      return;
    }
    bag = adjusted(bag, bead, -1);
  }
}
