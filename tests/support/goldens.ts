// A golden is a playthrough as text: its header, then each input with its events and state hash.
import { canonicalJson, isRefusal, Match } from '#shared/kernel';

function linesOf(entry): string[] {
  const heading = {
    start: () => 'start',
    undo: () => `undo ${entry.seat}`,
    input: () => `input ${entry.seat} ${canonicalJson(entry.input)}`,
  }[entry.kind]();
  const events = entry.events.map(({ type, ...rest }) => `    ${type} ${canonicalJson(rest)}`);
  return [heading, ...events, `    = ${entry.hash}${entry.revealed ? ' revealed' : ''}`];
}

function logOf({ header, entries }): string[] {
  return [JSON.stringify(header), ...entries.flatMap(linesOf)];
}

/** Plays the inputs of a log with today's rules, and gives the log of what happens. */
export function playAgain(game, log: string[]): string[] {
  const header = JSON.parse(log[0]);
  const match = Match.start(game, { ...header, setup: game.schemas.setup.parse(header.setup) });
  for (const line of log) {
    const [, kind, seat, input] = /^(input|undo) (\S+) ?(.*)/.exec(line) ?? [];
    if (!kind) continue;
    const step =
      kind === 'undo'
        ? match.undo(seat)
        : match.play(seat, game.schemas.input.parse(JSON.parse(input)));
    if (isRefusal(step)) return [...logOf(match.journal), line, `    refused: ${step.reason}`];
    match.commit(step);
  }
  return logOf(match.journal);
}
