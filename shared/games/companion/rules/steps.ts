import { evaluate } from '../schema';
import type { CompanionState, ResolvedAction, Figure, Step } from '../state';
import { hasCondition, give } from './conditions';
import { actingFigure, areEnemies, isStanding, nameOf } from './figures';
import { heal, hurt } from './health';
import { scaleOf } from './levels';
import { groupOf } from './order';
import type { Play } from './play';
import { spawn } from './standees';

/** Whether the step needs no input, and so runs as soon as it is reached. */
export function isAutomatic(action: ResolvedAction): boolean {
  if ('who' in action) return action.who === 'self';
  return ['shield', 'retaliate', 'infuse'].includes(action.action);
}

export function isPrevented(figure: Figure, { action }: ResolvedAction): boolean {
  if (action === 'move') return hasCondition(figure, 'immobilize');
  return action === 'attack' && hasCondition(figure, 'disarm');
}

/** The figures that the players may pick for a step of the acting figure. */
export function targetsOf(state: CompanionState, step: Step): Figure[] {
  const actor = actingFigure(state);
  const who = step.action === 'attack' ? 'enemies' : 'who' in step ? step.who : 'self';
  if (!actor || who === 'self' || step.status !== 'open') return [];
  return state.figures.filter(
    (figure) =>
      isStanding(figure) &&
      areEnemies(actor, figure) === (who === 'enemies') &&
      !step.touched.includes(figure.id),
  );
}

/** Applies a step that needs no modifier card to one figure. */
export function perform(play: Play, step: Step, figure: Figure): void {
  const name = nameOf(figure);
  switch (step.action) {
    case 'heal':
      return heal(play, figure, step.value);
    case 'damage':
      return hurt(play, figure, step.value, 'other');
    case 'apply':
      for (const effect of step.conditions) give(play, figure, effect);
      return;
    case 'shield':
      figure.roundShield += step.value;
      return play.context.emit({ type: 'braced', name, with: 'shield', value: step.value });
    case 'retaliate':
      figure.roundRetaliate += step.value;
      figure.roundRetaliateRange = Math.max(figure.roundRetaliateRange, step.range);
      return play.context.emit({ type: 'braced', name, with: 'retaliate', value: step.value });
    case 'infuse': {
      const group = groupOf(play.state, figure);
      const steps = play.state.turn?.steps ?? [];
      const reached = steps.slice(0, steps.indexOf(step) + 1);
      const elements = reached.flatMap((one) => (one.action === 'infuse' ? one.elements : []));
      // However many of its figures act, a type infuses once.
      if (group?.kind === 'monster' && elements.length > group.infusions.length) {
        group.infusions = elements;
      }
      return;
    }
    case 'summon': {
      const scale = { ...scaleOf(play.state), H: figure.maxHp, HP: figure.hp };
      return spawn(
        play,
        { ...step, summoned: true, hp: evaluate(step.health ?? Infinity, scale) },
        name,
      );
    }
    case 'push':
    case 'pull':
    case 'move':
    case 'attack':
    case 'other':
      return;
  }
}

/**
 * Runs the acting figure's automatic steps. Manual steps before `through` are checked off, which
 * places any summon; it stops at the next manual step.
 */
export function runSteps(play: Play, through = 0): void {
  const { state } = play;
  for (const [index, step] of (state.turn?.steps ?? []).entries()) {
    const actor = actingFigure(state);
    if (!actor || !isStanding(actor)) return;
    if (step.status !== 'open') continue;
    const prevented = isPrevented(actor, step);
    if (!prevented && !isAutomatic(step) && index >= through) return;
    step.status = prevented ? 'prevented' : 'done';
    if (isAutomatic(step) || step.action === 'summon') perform(play, step, actor);
  }
}
