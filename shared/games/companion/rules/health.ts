import type { DamageSource } from '../events';
import type { CharacterFigure, Figure } from '../state';
import { hasCondition, LASTING, removeCondition } from './conditions';
import { nameOf } from './figures';
import type { Play } from './play';

export function hurt(play: Play, figure: Figure, amount: number, harm: DamageSource): void {
  figure.hp = Math.max(0, figure.hp - amount);
  const { id, hp } = figure;
  play.context.emit({ type: 'damaged', figure: id, name: nameOf(figure), amount, hp, harm });
  if (hp === 0) fall(play, figure);
}

/** Any heal removes Wound and Poison; one that removes Poison restores nothing. */
export function heal(play: Play, figure: Figure, value: number): void {
  const amount = hasCondition(figure, 'poison') ? 0 : Math.min(value, figure.maxHp - figure.hp);
  figure.hp += amount;
  const { id, hp } = figure;
  play.context.emit({ type: 'healed', figure: id, name: nameOf(figure), amount, hp });
  for (const condition of LASTING) removeCondition(play, figure, condition);
}

/** A character is exhausted; any other figure dies. */
export function fall(play: Play, figure: Figure): void {
  if (figure.kind === 'character') return exhaust(play, figure);
  const coin = figure.kind === 'monster' && !figure.summoned;
  if (coin) play.state.looseCoins += 1;
  play.context.emit({ type: 'died', name: nameOf(figure), coin, onDeath: figure.onDeath });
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
