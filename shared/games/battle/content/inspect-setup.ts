import { adjusted } from '../../../tabletop/bag';
import { countBeads, lackingBead } from '../rules/beads';
import { checkBuild } from '../rules/build';
import { WARD_ID } from '../rules/goal';
import { LIMITS, type BattleSetup, type Build, type HeroSetup, type MonsterSetup } from '../schema';
import type { Codex } from './codex';
import type { Findings } from '../../../kernel';
import { inspectGoal, inspectQuest } from './inspect-goal';
import { inspectLayout, inspectStandingPlace } from './inspect-map';

export function inspectBuild(codex: Codex, build: Build, findings: Findings): void {
  for (const { field, reason } of checkBuild(codex, build))
    findings.at(...field.split('.')).error(reason);
}

export function inspectSetup(codex: Codex, setup: BattleSetup, findings: Findings): void {
  const { heroes, monsters } = setup;
  const field = inspectLayout(codex, setup.map, findings.at('map'));
  if (heroes.length === 0) findings.at('heroes').error('A battle needs at least one hero.');
  if (monsters.length === 0) findings.at('monsters').error('A battle needs at least one monster.');
  if (heroes.length + monsters.length > LIMITS.creatures) {
    findings.at('monsters').error(`A battle holds at most ${LIMITS.creatures} creatures.`);
  }

  const ids = new Set<string>();
  const tiles = new Map<string, string>();
  inspectGoal(setup.goal, field, findings.at('goal'));
  if (setup.quest) inspectQuest(codex, setup.quest, field, findings.at('quest'));
  if (setup.goal.kind === 'protect' && setup.goal.ward) {
    ids.add(WARD_ID);
    tiles.set(String(setup.goal.ward.at), setup.goal.ward.name);
  }
  const inspectCreature = (creature: HeroSetup | MonsterSetup, here: Findings): void => {
    const { id, at, hp, max_hp, wheel = 0 } = creature;
    if (ids.has(id)) here.at('id').error('another creature has this id');
    ids.add(id);
    if (field) inspectStandingPlace(field, at, here.at('at'));
    const rival = tiles.get(String(at));
    if (rival !== undefined) here.at('at').error(`${rival} stands on that tile already`);
    tiles.set(String(at), id);
    if (hp && max_hp && hp > max_hp) here.at('hp').error(`hp ${hp} is above max_hp ${max_hp}`);
    const last = codex.rules.wheel.segments - 1;
    if (wheel > last) here.at('wheel').error(`the wheel's segments are 0 to ${last}, not ${wheel}`);
    here.at('conditions').refersToEach(codex.conditions, creature.conditions);
  };
  heroes.forEach((hero, index) => {
    const here = findings.at('heroes', index).about(hero.build?.name || hero.id);
    inspectCreature(hero, here);
    inspectHero(codex, hero, here);
  });
  monsters.forEach((monster, index) => {
    const here = findings.at('monsters', index).about(monster.id);
    inspectCreature(monster, here);
    if (here.at('monster').refers(codex.monsters, monster.monster))
      inspectDraws(codex, monster, here);
  });
}

function inspectHero(
  codex: Codex,
  { build, attack, hand = [] }: HeroSetup,
  findings: Findings,
): void {
  const { bag, hand_limit } = codex.rules.beads;
  if (build) inspectBuild(codex, build, findings.at('build'));
  if (attack) findings.at('attack', 'applies').refersToEach(codex.conditions, attack.applies);
  const lacking = lackingBead(bag, hand);
  if (lacking) findings.at('hand').error(`a hero owns only ${bag[lacking]} ${lacking} beads`);
  if (hand.length > hand_limit)
    findings.at('hand').error(`a hand holds at most ${hand_limit} beads`);
}

/** A later phase may bring a new bag at any draw, so only a monster with one bag is counted out. */
function inspectDraws(codex: Codex, { monster, draws }: MonsterSetup, findings: Findings): void {
  const { phases } = codex.monsters.get(monster);
  const full = phases[0]!.beads;
  let bag = full;
  for (const [index, bead] of draws.entries()) {
    if (countBeads(bag) === 0) bag = full;
    const possible =
      phases.length > 1 ? phases.some(({ beads }) => beads[bead] > 0) : bag[bead] > 0;
    if (!possible) {
      findings
        .at('draws', index)
        .error(`draw ${index + 1} is ${bead}, but the bag holds none by then`);
      return;
    }
    bag = adjusted(bag, bead, -1);
  }
}
