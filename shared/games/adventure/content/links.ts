import type { Branch, Choice, Gate, Passage, StoryEvent } from '../schema';

type Path = (string | number)[];

/** A way out of an event, with its path inside that event. */
export interface Exit {
  kind: 'choice' | 'success' | 'failure' | 'victory';
  branch: Branch;
  path: Path;
  /** The index of its choice. Null for a victory. */
  choice: number | null;
}

export function exitsOf({ choices, encounter }: StoryEvent): Exit[] {
  const exits = choices.flatMap(({ check, result }, choice): Exit[] => {
    const path = ['choices', choice];
    const kind = check ? 'success' : 'choice';
    const first: Exit = { kind, branch: result, path: [...path, 'result'], choice };
    if (!check) return [first];
    const failure = [...path, 'check', 'failure'];
    return [first, { kind: 'failure', branch: check.failure, path: failure, choice }];
  });
  if (!encounter) return exits;
  const path = ['encounter', 'victory'];
  return [...exits, { kind: 'victory', branch: encounter.victory, path, choice: null }];
}

/** The ids of the events that this one links to. */
export function successorsOf(event: StoryEvent): string[] {
  return exitsOf(event).flatMap(({ branch }) => branch.to ?? []);
}

/** The event's own passage, and those of its branches. */
export function passagesOf(event: StoryEvent): { passage: Passage; path: Path }[] {
  const branches = exitsOf(event).map(({ branch, path }) => ({ passage: branch, path }));
  return [{ passage: event, path: [] }, ...branches];
}

/** Every place in an event that asks about a flag. */
export function flagsRead(event: StoryEvent): { flag: string; path: Path }[] {
  const listed = (flags: readonly string[], ...path: Path) =>
    flags.map((flag, index) => ({ flag, path: [...path, index] }));
  const gated = (gates: readonly Gate[], ...path: Path) =>
    gates.flatMap((gate, index) => [
      ...listed(gate.if, ...path, index, 'if'),
      ...listed(gate.unless, ...path, index, 'unless'),
    ]);
  return [
    ...passagesOf(event).flatMap(({ passage, path }) => gated(passage.lines, ...path, 'lines')),
    ...gated(event.choices, 'choices'),
    ...gated(event.encounter?.foes ?? [], 'encounter', 'foes'),
    ...listed(event.encounter?.warned_by ?? [], 'encounter', 'warned_by'),
  ];
}

/** A choice that may stay at the event is single-use, so a failed check cannot be retried. */
export function isOnce({ once, result, check }: Choice): boolean {
  return once || result.to === undefined || (check !== undefined && check.failure.to === undefined);
}
