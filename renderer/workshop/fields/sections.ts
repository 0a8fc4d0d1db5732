import type { Path } from '#shared/content/editing';
import { cardKeys } from '#shared/print/style';
import type { FieldPlan } from './field-props';

export type { FieldPlan };

export interface Section {
  title: string;
  note?: string;
  fields: FieldPlan[];
  /** Keys that the form leaves to the source tab. */
  hides?: readonly string[];
}

/** Each field is a dotted path or a full `FieldPlan`. */
export function section(title: string, fields: (string | FieldPlan)[], note?: string): Section {
  const plans = fields.map((each) => (typeof each === 'string' ? { path: each.split('.') } : each));
  return { title, note, fields: plans };
}

export function under(holder: string, keys: readonly string[]): string[] {
  return keys.map((key) => `${holder}.${key}`);
}

/** Fields that few items need. */
export function folded(keys: readonly string[], holder: Path = []): FieldPlan[] {
  return keys.map((key) => ({ path: [...holder, key], folded: true }));
}

/** A field that fills its section, and so needs no label. */
export function alone(key: string): FieldPlan {
  return { path: [key], bare: true };
}

/** For a kind that is printed as a card. */
export const PRINTED_CARD = section('Printed card', [
  { path: ['card_style'], absent: 'As the other cards' },
  { path: ['copies'], absent: 'usual' },
  'focus',
]);

/** `keys` are those of the kind's schema. Whatever no section places comes last, so none is lost. */
export function wholeForm(sections: readonly Section[], keys: readonly string[]): Section[] {
  const placed = sections.flatMap(({ fields }) => fields.map(({ path }) => path[0]));
  const hidden = ['id', 'extends', ...sections.flatMap(({ hides = [] }) => hides)];
  const free = keys.filter((key) => !placed.includes(key) && !hidden.includes(key));
  const art = free.includes('portrait') ? 'portrait' : 'icon';
  const title = [art, 'name', 'description'].filter((key) => free.includes(key));
  const printed = keys.includes('card_style') ? [PRINTED_CARD] : [];
  const rest = free.filter((key) => !title.includes(key) && !(printed[0] && key in cardKeys));
  const last = section(sections.length > 0 ? 'More' : 'Details', rest);
  return [section('', title), ...sections, last, ...printed].filter(
    ({ fields }) => fields.length > 0,
  );
}
