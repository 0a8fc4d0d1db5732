import type { z } from 'zod';
import { sameData, withUnknownKeys, type Path } from './data';
import { usersOf } from './links';
import {
  itemIn,
  keyOf,
  keyText,
  kindOf,
  withItems,
  type ContentModel,
  type Item,
  type ItemValue,
} from './model';
import { wholeItems } from './variants';
import type { Diagnostic } from '../diagnostics';

export function isError({ severity }: Pick<Diagnostic, 'severity'>): boolean {
  return severity === 'error';
}

/** Such as "wheel cost" for `['states', 'slam', 'wheel_cost']`. */
function fieldName(path: Path): string {
  const name = String(path.findLast((key) => typeof key === 'string') ?? 'it');
  return name === 'if' || name === 'where' ? 'the test' : name.replaceAll('_', ' ');
}

function describeIssue(issue: z.core.$ZodIssue, given: unknown): string {
  const unit = 'origin' in issue && issue.origin === 'string' ? ' characters' : '';
  if (given === undefined || given === null || given === '') return 'is needed';
  // Where a number or a formula may stand, a number is judged as a number.
  const [asNumber] =
    (issue.code === 'invalid_union' && typeof given === 'number' && issue.errors[0]) || [];
  if (asNumber) return describeIssue(asNumber, given);
  if (issue.code === 'too_big') return `must be at most ${issue.maximum}${unit}`;
  if (issue.code === 'too_small') {
    if (issue.origin === 'string') return 'is needed';
    if (issue.origin === 'array') return `needs at least ${issue.minimum}`;
    return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int') return 'must be a whole number';
  return `is not valid: ${issue.message}`;
}

/** The parsed item, or its schema's errors. */
export function parseItem(
  model: ContentModel,
  { kind, value }: { kind: string; value: unknown },
): { item: Item | null; diagnostics: Diagnostic[] } {
  const schema = kindOf(model, kind)?.schema;
  if (!schema) {
    const message = `this version of Beadwheel has no “${kind}”`;
    return { item: null, diagnostics: [{ severity: 'error', path: [], message }] };
  }
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { item: { kind, value: result.data }, diagnostics: [] };
  const diagnostics = result.error.issues.map((issue): Diagnostic => {
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const message = `${fieldName(path)} ${describeIssue(issue, issue.input)}`;
    return { severity: 'error', path, message };
  });
  return { item: null, diagnostics };
}

/** With every default filled in and every unknown key kept. An invalid item is returned unchanged. */
export function completed(model: ContentModel, item: Item): Item {
  const parsed = parseItem(model, item).item;
  if (!parsed) return item;
  return { kind: item.kind, value: withUnknownKeys(parsed.value, item.value) as ItemValue };
}

/** The item that the New button creates. */
export function blankItem(
  model: ContentModel,
  kind: string,
  content: unknown,
  title: ItemValue,
): ItemValue {
  return completed(model, { kind, value: { ...model.blank(kind, content), ...title } }).value;
}

/** For each item, what would be wrong if they were all laid over the content. */
export function checkItems(
  model: ContentModel,
  content: unknown,
  items: readonly Item[],
): Diagnostic[][] {
  const readings = items.map((item) => parseItem(model, item));
  const valid = readings.flatMap(({ item }) => item ?? []);
  if (valid.length < items.length) return readings.map(({ diagnostics }) => diagnostics);
  return checkParsed(model, content, valid);
}

/** The error of an item whose change gives another item an error. */
export function wouldBreak(
  model: ContentModel,
  { kind, value }: Item,
  error: Diagnostic,
): Diagnostic {
  const noun = model.kinds[kind]?.noun;
  const what = noun ? `the ${noun} “${value.name}”` : `the ${kind}`;
  return { severity: 'error', path: [], message: `this would break ${what}: ${error.message}` };
}

function checkParsed(
  model: ContentModel,
  content: unknown,
  valid: readonly Item[],
): Diagnostic[][] {
  const whole = withItems(content, valid);
  const diagnostics = model.inspect(valid, whole);
  if (diagnostics.flat().some(isError)) return diagnostics;

  // A changed item can also break the items that refer to it.
  const changed = valid.filter(
    ({ kind, value }) => !sameData(value, itemIn(content, kind, value.id)),
  );
  const users = changed.length > 0 ? usersOf(model, content, changed.map(keyOf)) : [];
  model.inspect(users, whole).forEach((found, place) => {
    const [user, error] = [users[place], found.find(isError)];
    if (!user || !error) return;
    const isValidWithout = (item: Item): boolean => {
      const others = withItems(
        content,
        valid.filter((other) => other !== item),
      );
      return !model.inspect([user], others).flat().some(isError);
    };
    const culprit = Math.max(0, valid.findIndex(isValidWithout));
    diagnostics[culprit]?.push(wouldBreak(model, user, error));
  });
  return diagnostics;
}

export interface Composition<Content> {
  content: Content;
  /** Why an item is left out, by `keyText`. */
  setAside: Map<string, string>;
}

/**
 * Lays the user's items over valid content. An item with an error, such as a reference to a deleted
 * item, is left out along with whatever needs it, so the result is always valid.
 */
export function compose<Content>(
  model: ContentModel,
  base: Content,
  own: readonly Item[],
): Composition<Content> {
  const setAside = new Map<string, string>();
  const keep = (item: Item, diagnostics: Diagnostic[] = []): boolean => {
    const error = diagnostics.find(isError);
    if (error) setAside.set(keyText(keyOf(item)), error.message);
    return !error;
  };
  let kept = wholeItems(model, base, own).flatMap((stored) => {
    if (stored.reason) {
      setAside.set(keyText(keyOf(stored)), stored.reason);
      return [];
    }
    const { item, diagnostics } = parseItem(model, stored);
    return keep(stored, diagnostics) && item ? [item] : [];
  });
  while (kept.length > 0) {
    const diagnostics = checkParsed(model, base, kept);
    const valid = kept.filter((item, index) => keep(item, diagnostics[index]));
    if (valid.length === kept.length) break;
    kept = valid;
  }
  return { content: withItems(base, kept), setAside };
}
