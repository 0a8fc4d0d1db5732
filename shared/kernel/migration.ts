/** `migrate` for a game whose stored state has had one shape so far. `what` names a match of it. */
export function unchangedUpTo<State>(
  known: number,
  what: string,
): (saved: unknown, rulesVersion: number) => State {
  return (saved, rulesVersion) => {
    if (rulesVersion > known) {
      throw new Error(`This ${what} was saved by a newer Beadwheel. Update to open it.`);
    }
    return saved as State;
  };
}
