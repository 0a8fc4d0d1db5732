import type { DamageSource } from '../events';
import type { CharacterFigure, Figure } from '../state';
import { hasCondition, HEALED, removeCondition } from './conditions';
import { nameOf, sideOf, traceOf } from './figures';
import type { Play } from './play';

/** Ward halves damage and Brittle doubles it. Together they cancel. */
export function damageSuffered(figure: Figure, damage: number): number {
  const factor = (hasCondition(figure, 'brittle') ? 2 : 1) / (hasCondition(figure, 'ward') ? 2 : 1);
  return Math.floor(damage * factor);
}

export function hurt(play: Play, figure: Figure, damage: number, harm: DamageSource): void {
  const amount = damageSuffered(figure, damage);
  figure.hp = Math.max(0, figure.hp - amount);
  const { id, hp } = figure;
  play.context.emit({ type: 'damaged', figure: id, name: nameOf(figure), amount, hp, harm });
  if (hp === 0) return fall(play, figure);
  if (damage > 0)
    for (const used of ['ward', 'brittle'] as const) removeCondition(play, figure, used);
  if (amount > 0) removeCondition(play, figure, 'regenerate');
}

/** A heal that removes Poison restores nothing. */
export function heal(play: Play, figure: Figure, value: number): void {
  const amount = hasCondition(figure, 'poison') ? 0 : Math.min(value, figure.maxHp - figure.hp);
  figure.hp += amount;
  const { id, hp } = figure;
  play.context.emit({ type: 'healed', figure: id, name: nameOf(figure), amount, hp });
  for (const condition of HEALED) removeCondition(play, figure, condition);
}

/** A character is exhausted; any other figure dies. */
export function fall(play: Play, figure: Figure): void {
  play.state.script?.fallen.push(traceOf(play.state, figure));
  if (figure.kind === 'character') return exhaust(play, figure);
  const coin = figure.kind === 'monster' && !figure.summoned && sideOf(figure) !== 'ally';
  if (coin) play.state.looseCoins += 1;
  const how = figure.kind === 'objective' && !figure.escort ? { destroyed: true as const } : {};
  play.context.emit({ type: 'died', name: nameOf(figure), coin, onDeath: figure.onDeath, ...how });
  removeFigure(play, figure);
}

function exhaust(play: Play, character: CharacterFigure): void {
  character.exhausted = true;
  character.conditions = [];
  character.fresh = [];
  play.context.emit({ type: 'exhausted', name: character.name });
  for (const figure of play.state.figures) {
    if (figure.kind === 'pet' && figure.owner === character.id) fall(play, figure);
  }
}

export function removeFigure({ state }: Play, figure: Figure): void {
  state.figures = state.figures.filter((other) => other !== figure);
}
