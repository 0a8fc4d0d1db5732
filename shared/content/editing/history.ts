import { sameData } from './data';

/** A value to go back or forward to, and the name of the edit that lies between. */
interface Step<Value> {
  value: Value;
  label: string;
  next: Step<Value> | null;
}

/** Identifies one drag or stroke. Updates sent with it after it has ended are ignored. */
export interface GestureToken {
  readonly label: string;
}

/** The values are never mutated, so a step costs only what its edit replaced. */
export interface History<Value> {
  readonly present: Value;
  readonly past: Step<Value> | null;
  readonly future: Step<Value> | null;
  readonly gesture: { token: GestureToken; start: Value } | null;
  /** An edit with this key joins the latest step. */
  readonly mergeKey: string | null;
}

export function startHistory<Value>(present: Value): History<Value> {
  return { present, past: null, future: null, gesture: null, mergeKey: null };
}

/** Successive edits with one `mergeKey`, such as the keystrokes in a field, are one step. */
export function recordEdit<Value>(
  given: History<Value>,
  label: string,
  value: Value,
  mergeKey: string | null = null,
): History<Value> {
  if (sameData(given.present, value)) return given;
  const history = given.gesture ? endGesture(given, given.gesture.token) : given;
  const { present, past } = history;
  const edited = { present: value, future: null, gesture: null };
  if (mergeKey === null || mergeKey !== history.mergeKey || !past) {
    return { ...edited, past: { value: present, label, next: past }, mergeKey };
  }
  const isBackAtStart = sameData(past.value, value);
  return isBackAtStart
    ? { ...edited, past: past.next, mergeKey: null }
    : { ...edited, past, mergeKey };
}

/** The next edit begins a step of its own. */
export function sealStep<Value>(history: History<Value>): History<Value> {
  return history.mergeKey === null ? history : { ...history, mergeKey: null };
}

export function beginGesture<Value>(given: History<Value>, token: GestureToken): History<Value> {
  const history = given.gesture ? endGesture(given, given.gesture.token) : given;
  return { ...history, gesture: { token, start: history.present }, mergeKey: null };
}

export function updateGesture<Value>(
  history: History<Value>,
  token: GestureToken,
  value: Value,
): History<Value> {
  return history.gesture?.token === token ? { ...history, present: value } : history;
}

export function endGesture<Value>(history: History<Value>, token: GestureToken): History<Value> {
  if (history.gesture?.token !== token) return history;
  return recordEdit(cancelGesture(history, token), token.label, history.present);
}

export function cancelGesture<Value>(history: History<Value>, token: GestureToken): History<Value> {
  if (history.gesture?.token !== token) return history;
  return { ...history, present: history.gesture.start, gesture: null };
}

/** In the middle of a gesture it takes back that gesture alone, and ends it. */
export function undo<Value>(history: History<Value>): History<Value> {
  const { present, past, future, gesture } = history;
  if (gesture) return cancelGesture(history, gesture.token);
  if (!past) return history;
  return {
    ...startHistory(past.value),
    past: past.next,
    future: { value: present, label: past.label, next: future },
  };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const { present, past, future, gesture } = history;
  if (gesture || !future) return history;
  return {
    ...startHistory(future.value),
    past: { value: present, label: future.label, next: past },
    future: future.next,
  };
}
