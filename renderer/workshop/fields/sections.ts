import type { Path } from '#shared/content/editing';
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

/** `keys` are those of the kind's schema. Whatever no section places comes last, so none is lost. */
export function wholeForm(sections: readonly Section[], keys: readonly string[]): Section[] {
  const placed = sections.flatMap(({ fields }) => fields.map(({ path }) => path[0]));
  const hidden = ['id', ...sections.flatMap(({ hides = [] }) => hides)];
  const free = keys.filter((key) => !placed.includes(key) && !hidden.includes(key));
  const art = free.includes('portrait') ? 'portrait' : 'icon';
  const title = [art, 'name', 'description'].filter((key) => free.includes(key));
  const rest = free.filter((key) => !title.includes(key));
  const last = section(sections.length > 0 ? 'More' : 'Details', rest);
  return [section('', title), ...sections, last].filter(({ fields }) => fields.length > 0);
}
