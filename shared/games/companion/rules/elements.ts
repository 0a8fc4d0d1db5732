import { ELEMENTS, type Element, type ElementChoice, type Strength } from '../schema';
import type { CompanionState, ElementQuestion } from '../state';
import type { Play } from './play';

export function setElement({ state, context }: Play, element: Element, strength: Strength): void {
  if (state.elements[element] === strength) return;
  state.elements[element] = strength;
  context.emit({ type: 'element', element, strength });
}

/** During a turn, the infusion is delayed until the turn ends. */
export function infuse(play: Play, element: Element): void {
  const { turn, infusing } = play.state;
  if (!turn) setElement(play, element, 'strong');
  else if (!infusing.includes(element)) infusing.push(element);
}

export function wane(play: Play): void {
  for (const element of ELEMENTS) {
    setElement(play, element, play.state.elements[element] === 'strong' ? 'waning' : 'inert');
  }
}

export function activeElements(state: CompanionState): Element[] {
  return ELEMENTS.filter((element) => state.elements[element] !== 'inert');
}

/**
 * The elements of `pool` that satisfy `wanted`, or none if it cannot be paid. Null means that the
 * players were asked to pick "any element": call again once they have.
 */
export function chooseElements(
  state: CompanionState,
  wanted: readonly ElementChoice[],
  pool: readonly Element[],
  question: Omit<ElementQuestion, 'options'>,
): Element[] | null {
  const named = [...new Set(wanted.filter((choice) => choice !== 'any'))];
  const picked = state.picks.filter((element) => pool.includes(element));
  const options = pool.filter((element) => !named.includes(element) && !picked.includes(element));
  const open = wanted.filter((choice) => choice === 'any').length - picked.length;
  const payable = named.every((element) => pool.includes(element)) && open <= options.length;
  if (payable && open > 0 && open < options.length) {
    state.question = { ...question, options };
    return null;
  }
  state.picks = [];
  return payable ? [...named, ...picked, ...(open > 0 ? options : [])] : [];
}
