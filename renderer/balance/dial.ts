import type { ContentPlace } from '../../shared/kernel';
import type { Choice, Value } from '../../shared/simulation';

interface Named {
  key: string;
  group: string;
  name: string;
  /** Names it outside its group. */
  label: string;
  /** A part of the set-up has no place in the content. */
  place?: ContentPlace;
}

export interface NumberDial extends Named {
  value: number;
  step: number;
  /** The values within `span` of its own that it can be set to. */
  range(span: number): [from: number, to: number];
}

export interface ChoiceDial extends Named {
  value: Value;
  choices: Choice[];
}

/** Something that bears on a game, for a designer to turn. */
export type Dial = NumberDial | ChoiceDial;

export const ANY_SPAN = 10_000;

export function describeValue(dial: Dial | undefined, value: Value): string {
  const choices = dial && 'choices' in dial ? dial.choices : [];
  return choices.find((choice) => choice.value === value)?.name ?? String(value);
}

/** Sweeps and searches count in whole steps, so that 0.1 and 0.2 never make 0.30000000000000004. */
export function stepsOf({ step }: NumberDial, value: number): number {
  return Math.round(value / step);
}

export function valueOf({ step }: NumberDial, steps: number): number {
  return Number((steps * step).toPrecision(12));
}
