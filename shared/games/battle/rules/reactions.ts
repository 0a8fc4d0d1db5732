import { refuse, type Refusal } from '#shared/kernel';
import type { Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { ReactionChoice } from '../schema';
import type { BattleState, Creature, StepOf } from '../state';
import { pathAway } from './approach';
import { basicAttack } from './attack';
import { applyCondition } from './conditions';
import { spendStacks } from './costs';
import { areAllies, creatureById, machineOf } from './creatures';
import { fieldOf } from './field';
import { endingOf } from './goal';
import type { Play } from './play';
import { reaches } from './reach';
import { findRoute } from './routes';
import { launchAttack } from './strike';
import { queueWalk } from './travel';
import { checkWeapon, weaponOf } from './weapons';

type Opening = StepOf<'react'>;

/** The dodge that waits for a hero's answer, if any. */
export function pendingReaction(state: BattleState): Opening | null {
  const step = state.pending.at(-1);
  return step?.kind === 'react' && !state.ending ? step : null;
}

export function checkReaction(
  lookup: ContentIndex,
  state: BattleState,
  opening: Opening,
  reaction: ReactionChoice,
  to?: Point,
): Refusal | null {
  const defender = creatureById(state, opening.defender);
  const attacker = creatureById(state, opening.attacker);
  if (reaction === 'riposte') {
    if (areAllies(attacker, defender)) return refuse(`${attacker.name} is not an enemy.`);
    const attack = basicAttack(lookup, state, defender, attacker);
    if (attacker.defeated || !reaches(fieldOf(lookup, state.ground), attack, defender, attacker)) {
      return refuse(`${attacker.name} is out of reach.`);
    }
    return checkWeapon(lookup, state, defender, weaponOf(lookup, defender), attacker);
  }
  if (reaction !== 'reposition' || defender.kind === 'monster') return null;
  if (!to) return refuse('Choose the tile to step to.');
  const route = findRoute(lookup, state, defender, lookup.rules.reactions.reposition_movement, to);
  return 'reason' in route ? route : null;
}

/** What the defender does without being asked: `ask` if a player must decide, null for nothing. */
export function unpromptedReaction(
  lookup: ContentIndex,
  state: BattleState,
  opening: Opening,
): ReactionChoice | 'ask' | null {
  const defender = creatureById(state, opening.defender);
  if (defender.defeated || defender.reacted || endingOf(state)) return null;
  if (defender.kind === 'hero' && defender.ward) return null;
  const habit =
    defender.kind === 'hero' ? defender.standingReaction : machineOf(lookup, defender).reaction;
  if (habit && !checkReaction(lookup, state, opening, habit)) return habit;
  return defender.kind === 'hero' ? 'ask' : null;
}

function stepAside(play: Play, defender: Creature, attacker: Creature, to?: Point): Point[] {
  const { lookup, state } = play;
  const budget = lookup.rules.reactions.reposition_movement;
  if (!to) return pathAway(lookup, state, defender, attacker, budget);
  const route = findRoute(lookup, state, defender, budget, to);
  return 'path' in route ? route.path : [];
}

export function react(play: Play, opening: Opening, reaction: ReactionChoice, to?: Point): void {
  const { lookup, state, context } = play;
  const defender = creatureById(state, opening.defender);
  const attacker = creatureById(state, opening.attacker);
  context.emit({ type: 'reacted', creature: defender.id, reaction });
  if (reaction !== 'pass') defender.reacted = true;
  switch (reaction) {
    case 'riposte': {
      const attack = { ...basicAttack(lookup, state, defender, attacker), name: 'Riposte' };
      launchAttack(play, defender, attack, { tiles: null, targets: [attacker] }, { riposte: true });
      return spendStacks(play, defender, weaponOf(lookup, defender)?.spends ?? {});
    }
    case 'reposition':
      return queueWalk(play, defender, stepAside(play, defender, attacker, to));
    case 'brace':
      return applyCondition(play, defender, lookup.rules.reactions.brace_condition);
    case 'pass':
      return;
  }
}
