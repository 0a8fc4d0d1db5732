import { rulesOf, type Position } from '../content-index';
import type { Aim, Edge, Effect } from '../schema';
import type { Blow, CompanionState, Figure, Strike } from '../state';
import { hasCondition, effectsFor, give } from './conditions';
import { infuse } from './elements';
import {
  actingFigure,
  areEnemies,
  checkStanding,
  figureOf,
  findFigure,
  isStanding,
  nameOf,
} from './figures';
import { hurt } from './health';
import { drawModifiers, modify, pileOf } from './modifiers';
import { IN_PLAY, type Play, type Rules } from './play';
import { retaliateOf, shieldOf } from './stats';
import { perform, runSteps, targetsOf } from './steps';

/** Advantage and disadvantage never stack, and any of each cancel. */
export function edgeOf(attacker: Figure, { edge, adjacent }: Omit<Aim, 'figure'>): Edge {
  const helped = edge === 'advantage' || attacker.advantage || hasCondition(attacker, 'strengthen');
  const hindered = edge === 'disadvantage' || adjacent === true || hasCondition(attacker, 'muddle');
  if (helped === hindered) return 'normal';
  return helped ? 'advantage' : 'disadvantage';
}

export function damageAfterShield(target: Figure, damage: number, pierce: number): number {
  return Math.max(0, damage - Math.max(0, shieldOf(target) - pierce));
}

export function poisonBonus(position: Position, target: Figure): number {
  return hasCondition(target, 'poison') ? rulesOf(position).poison_bonus : 0;
}

function strike(play: Play, attacker: Figure, blow: Blow, aim: Aim): Strike {
  const target = figureOf(play.state, aim.figure);
  const pile = pileOf(play.state, attacker);
  const edge = edgeOf(attacker, aim);
  const poison = poisonBonus(play, target);
  const value = blow.value + poison;
  const random = play.context.random(`modifiers:${pile.owner}`);
  const cards = drawModifiers(play.lookup, pile, random, { value, edge });
  const counted = cards.filter(({ counts }) => counts).map(({ card }) => card);
  const modified = modify(value, counted);
  const pierce = counted.reduce((sum, card) => sum + (card.pierce ?? 0), blow.pierce);
  const given = [...blow.conditions, ...counted.flatMap(({ conditions }) => conditions ?? [])];
  return {
    figure: target.id,
    edge,
    cards,
    value: blow.value,
    poison,
    modified,
    shield: shieldOf(target),
    pierce,
    damage: damageAfterShield(target, modified, pierce),
    conditions: effectsFor(target).filter((effect) => given.includes(effect)),
    infusions: counted.flatMap((card) => card.infuse ?? []),
  };
}

/** Draws the modifier cards. Damage is applied only when the players confirm the result. */
function beginAttack(play: Play, blow: Blow, aims: Aim[], step: number | null): void {
  const attacker = actingFigure(play.state);
  if (!attacker) return;
  const strikes = aims.map((aim) => strike(play, attacker, blow, aim));
  play.state.attack = { attacker: attacker.id, step, strikes };
}

/** Conditions apply even at 0 damage; a survivor may then retaliate. */
function land(play: Play, target: Figure, damage: number, effects: readonly Effect[]): void {
  hurt(play, target, damage, 'attack');
  if (target.hp === 0) return;
  for (const effect of effects) give(play, target, effect);
  const attacker = actingFigure(play.state);
  const answer = retaliateOf(target);
  if (attacker && areEnemies(attacker, target) && answer.damage > 0) {
    play.state.retaliations.push({ figure: target.id, attacker: attacker.id, ...answer });
  }
}

/** Why the turn cannot continue yet, or null. */
export function checkSettled(state: CompanionState): string | null {
  if (state.attack) return 'Confirm the attack first.';
  if (state.retaliations.length > 0) return 'Say first whether Retaliate reaches.';
  if (state.turn?.x === null) return 'Say first what X is.';
  return state.question ? 'Choose the element first.' : null;
}

const NO_ATTACK = 'No attack is waiting to be confirmed.';

export const ATTACK_RULES: Rules<
  'hit' | 'target' | 'attack' | 'confirm-attack' | 'drop-attack' | 'retaliate'
> = {
  hit: {
    stages: IN_PLAY,
    check: ({ state }, { figure }) => checkStanding(state, figure),
    apply(play, { figure, damage: raw, pierce = 0, conditions = [] }) {
      const target = figureOf(play.state, figure);
      const shield = shieldOf(target);
      if (shield > 0) {
        play.context.emit({ type: 'shielded', name: nameOf(target), raw, shield, pierce });
      }
      land(play, target, damageAfterShield(target, raw, pierce), conditions);
    },
  },

  target: {
    stages: ['turns'],
    check({ state }, { step: index, aim }) {
      const step = state.turn?.steps?.[index];
      if (!step) return 'There is no such step.';
      const offered = targetsOf(state, step).some(({ id }) => id === aim.figure);
      return checkSettled(state) ?? (offered ? null : 'That figure is no target for this step.');
    },
    apply(play, { step: index, aim }) {
      runSteps(play, index);
      const step = play.state.turn?.steps?.[index];
      const target = findFigure(play.state, aim.figure);
      const actor = actingFigure(play.state);
      if (step?.status !== 'open' || !target || !actor) return;
      if (step.action === 'attack') return beginAttack(play, step, [aim], index);
      step.touched.push(target.id);
      perform(play, step, target);
      if (step.action === 'heal' || targetsOf(play.state, step).length === 0) step.status = 'done';
    },
  },

  attack: {
    stages: ['turns'],
    check({ state }, { aims }) {
      const attacker = actingFigure(state);
      if (!attacker) return 'Nobody is acting.';
      if (hasCondition(attacker, 'disarm')) return `${nameOf(attacker)} is disarmed.`;
      const ids = aims.map(({ figure }) => figure);
      if (new Set([attacker.id, ...ids]).size <= ids.length) {
        return 'An attack targets each other figure once at most.';
      }
      return checkSettled(state) ?? ids.map((id) => checkStanding(state, id)).find(Boolean) ?? null;
    },
    apply(play, { value, pierce = 0, conditions = [], aims }) {
      beginAttack(play, { value, pierce, conditions }, aims, null);
    },
  },

  'confirm-attack': {
    stages: ['turns'],
    check({ state: { attack } }, { results }) {
      if (!attack) return NO_ATTACK;
      const ids = (list: { figure: string }[]): string => list.map(({ figure }) => figure).join();
      return ids(results) === ids(attack.strikes) ? null : 'That result is for another attack.';
    },
    apply(play, { results }) {
      const { state, context } = play;
      const { attack } = state;
      if (!attack) return;
      const attacker = nameOf(figureOf(state, attack.attacker));
      for (const [index, struck] of attack.strikes.entries()) {
        const target = findFigure(state, struck.figure);
        const { damage, conditions } = results[index] ?? struck;
        if (!target || !isStanding(target)) continue;
        context.emit({ type: 'struck', attacker, name: nameOf(target), strike: struck });
        land(play, target, damage, conditions);
        for (const element of struck.infusions) infuse(play, element);
      }
      const step = state.turn?.steps?.[attack.step ?? -1];
      if (step?.action === 'attack') {
        step.touched.push(...results.map(({ figure }) => figure));
        // Only the players can count the targets of an area, which a note too may describe.
        const spent = !step.area && step.notes.length === 0 && step.touched.length >= step.targets;
        if (spent || targetsOf(state, step).length === 0) step.status = 'done';
      }
      state.attack = null;
    },
  },

  'drop-attack': {
    stages: ['turns'],
    check: ({ state }) => (state.attack ? null : NO_ATTACK),
    apply: ({ state }) => void (state.attack = null),
  },

  retaliate: {
    stages: IN_PLAY,
    check({ state }, { figure }) {
      const due = state.retaliations.some((retaliation) => retaliation.figure === figure);
      return due ? null : 'That figure has nothing to retaliate for.';
    },
    apply(play, { figure, inRange }) {
      const { retaliations } = play.state;
      const index = retaliations.findIndex((retaliation) => retaliation.figure === figure);
      const [due] = retaliations.splice(index, 1);
      if (due && inRange) hurt(play, figureOf(play.state, due.attacker), due.damage, 'retaliate');
    },
  },
};
