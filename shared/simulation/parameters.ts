import { withDistinctNames } from '#shared/content/packs/inheritance';
import { valueAt } from '#shared/content/editing/data';
import { clamp } from '#shared/kernel';
import { describePlace, type ContentPlace } from '#shared/content/changes';

export type Value = string | number;

/** A value for each field of a plan, by key. */
export type Picks = Readonly<Record<string, Value>>;

export interface Choice {
  value: Value;
  name: string;
}

interface Named {
  /** Stays the same when another set-up moves the value to another place. */
  key: string;
  group: string;
  name: string;
  /** Its full name, for use outside its group. */
  label: string;
  /** Missing for a parameter of the set-up, which is not in the content. */
  place?: ContentPlace;
  /** The command line also takes this key: that of the usual place, which this one overrides. */
  alias?: string;
  /** As in a `Variant`. */
  needs?: string;
  /** It has no part in the game that is played, or another parameter does just the same. */
  isNoLever?: boolean;
}

export interface NumberParameter extends Named {
  value: number;
  /** The whole numbers within `span` of its value that it can be set to. */
  range(span: number): [from: number, to: number];
}

export interface ChoiceParameter extends Named {
  value: Value;
  choices: Choice[];
}

/** A value that can be tried out, swept, compared and tuned. */
export type Parameter = NumberParameter | ChoiceParameter;

/** A parameter whose limits are known beforehand, and whose value is read from the content. */
export type ParameterDefinition = {
  group: string;
  name: string;
  place: ContentPlace;
  needs?: string;
} & ({ least: number; most: number } | { choices: Choice[] });

/** Wider than the range of any parameter. */
export const ANY_SPAN = 10_000;

export function choicesOf(items: readonly { id: string; name: string }[]): Choice[] {
  return withDistinctNames(items).map(({ id, name }) => ({ value: id, name }));
}

export function describeValue(parameter: Parameter | undefined, value: Value): string {
  const choices = parameter && 'choices' in parameter ? parameter.choices : [];
  return choices.find((choice) => choice.value === value)?.name ?? String(value);
}

export function samePlace(a: ContentPlace | undefined, b: ContentPlace): boolean {
  return a !== undefined && describePlace(a) === describePlace(b);
}

export function parameterAt(all: Parameter[], wanted: ContentPlace): Parameter | undefined {
  return all.find(({ place }) => samePlace(place, wanted));
}

/** The parameter that a key of the command line names. */
export function parameterFor<One extends Parameter>(all: One[], key: string): One | undefined {
  return all.find(({ place, alias }) => alias === key || (place && describePlace(place) === key));
}

export function readParameters(content: object, definitions: ParameterDefinition[]): Parameter[] {
  return definitions.map((definition): Parameter => {
    const { group, name, place, needs } = definition;
    const label = name.startsWith(`${group}: `) ? name : `${group}: ${name}`;
    const named = { key: describePlace(place), group, name, place, needs, label };
    const items = valueAt(content, [place.kind]) as { id: string }[];
    const item = items.find(({ id }) => id === place.id);
    const value = valueAt(item, place.path) ?? 0;
    if ('choices' in definition) {
      return { ...named, value: value as Value, choices: definition.choices };
    }
    const within = (offset: number): number =>
      Math.round(clamp(Number(value) + offset, definition.least, definition.most));
    return { ...named, value: Number(value), range: (span) => [within(-span), within(span)] };
  });
}
