import { sumOf } from '#shared/kernel';
import { rollDie } from '#shared/tabletop/dice';
import type { Encounter, Opening } from '../schema';
import type { Creature, Fight } from '../state';
import { canAct } from './actions';
import { countDown, removeCondition } from './conditions';
import { heal, hurt, shareOfHp } from './health';
import { carryOutIntent, formIntent, createMonsters, regrow } from './monsters';
import { conditionsOf, gainXp, recoverAfterFight, spriteOf } from './party';
import { D20, isStanding, who, type Play, type Position } from './play';
import { enter, finish, takeBranch } from './story';

function breaksFree(play: Play, creature: Creature): boolean {
  const needed = play.lookup.rules.escape_roll;
  const die = rollDie(D20, play.context.random('dice'));
  const freed = die >= needed;
  play.context.emit({ type: 'escape', actor: who(creature), die, needed, freed });
  if (freed) removeCondition(play, creature, 'grappled');
  return freed;
}

/** Applies start-of-turn conditions. Returns whether the creature may act. */
function startTurn(play: Play, creature: Creature): boolean {
  countDown(play, creature, 'taunting');
  countDown(play, creature, 'raging');
  if (countDown(play, creature, 'bleeding')) {
    hurt(play, creature, shareOfHp(creature, play.lookup.rules.bleed_percent), 'bleeding');
  }
  if (!isStanding(creature)) return false;
  if (countDown(play, creature, 'stunned')) {
    play.context.emit({ type: 'stalled', actor: who(creature), by: 'stunned' });
    return false;
  }
  return creature.heldBy === null || breaksFree(play, creature);
}

function playMonsters(play: Play, { monsters }: Fight): void {
  for (const monster of monsters) {
    if (!isStanding(monster) || !play.state.heroes.some(isStanding)) continue;
    play.context.emit({ type: 'turn', actor: who(monster) });
    regrow(play, monster);
    if (startTurn(play, monster)) carryOutIntent(play, monster);
    countDown(play, monster, 'blinded');
  }
}

function beginRound(play: Play, fight: Fight): void {
  fight.round++;
  play.context.emit({ type: 'round', round: fight.round });
  for (const monster of fight.monsters.filter(isStanding)) {
    monster.struck = false;
    formIntent(play, monster);
  }
}

function win(play: Play, { monsters }: Fight): void {
  const { lookup, state, context } = play;
  const fallen = state.heroes.filter((hero) => !isStanding(hero));
  state.fight = null;
  for (const hero of state.heroes) {
    for (const condition of conditionsOf(hero)) removeCondition(play, hero, condition);
    recoverAfterFight(play, hero);
  }
  for (const hero of fallen)
    heal(play, hero, shareOfHp(hero, lookup.rules.revive_percent), 'revived');
  const defeated = monsters.map(({ name, kind }) => ({ name, xp: lookup.monsters.get(kind).xp }));
  const xp = sumOf(defeated, (monster) => monster.xp);
  const level = gainXp(play, xp);
  state.victory = { defeated, xp, level, revived: fallen.map(({ id }) => id) };
  context.emit({ type: 'victory', victory: state.victory });
}

function lose(play: Play): void {
  play.state.fight = null;
  enter(play, play.lookup.story.defeat);
  if (!play.state.ending) finish(play, 'failure');
}

/** Ends a stalemate in which no hero can act, so that it cannot hang the host. */
const MOST_IDLE_TURNS = 5000;

/** Runs the fight on until a hero has something to decide, or it is over. */
export function passTurn(play: Play, fight: Fight): void {
  const { heroes } = play.state;
  for (let idle = 0; idle < MOST_IDLE_TURNS && heroes.some(isStanding); idle++) {
    if (!fight.monsters.some(isStanding)) return win(play, fight);
    const last = heroes[fight.turn];
    if (last) countDown(play, last, 'blinded');
    const hero = heroes[++fight.turn];
    if (fight.turn === 0) beginRound(play, fight);
    if (!hero) {
      playMonsters(play, fight);
      fight.turn = -1;
    } else if (isStanding(hero)) {
      play.context.emit({ type: 'turn', actor: who(hero) });
      if (startTurn(play, hero) && canAct(play)) return;
    }
  }
  lose(play);
}

export function openingOf({ state }: Position, { opening, warned_by }: Encounter): Opening {
  const isWarned = warned_by.some((flag) => state.flags.includes(flag));
  return opening === 'ambush' && isWarned ? 'even' : opening;
}

export function beginFight(play: Play, encounter: Encounter): void {
  const monsters = createMonsters(play, encounter);
  if (monsters.length === 0) return takeBranch(play, encounter.victory);
  const opening = openingOf(play, encounter);
  const fight = (play.state.fight = { monsters, round: 0, turn: -1 });
  if (opening === 'surprise') for (const monster of monsters) monster.conditions.stunned = 1;
  const sprites = monsters.map((monster) => spriteOf(play, monster));
  play.context.emit({ type: 'fight', opening, monsters: sprites });
  if (opening === 'ambush') {
    for (const monster of monsters) formIntent(play, monster);
    playMonsters(play, fight);
  }
  passTurn(play, fight);
}
