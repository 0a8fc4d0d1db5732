import { formatDiagnostic } from '#shared/content';
import type { FileDiagnostic } from '#shared/protocol';

export const EXIT = { done: 0, problems: 1, usage: 2 } as const;

/** Ends a command whose input has errors. The program prints them and exits with 1. */
export class InputRefused extends Error {
  constructor(readonly problems: FileDiagnostic[]) {
    super('The input has problems.');
  }
}

export function printJson(document: unknown): void {
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

/** Names come from files, so control characters are kept away from the terminal. */
export function printLines(
  lines: readonly string[],
  stream: NodeJS.WritableStream = process.stdout,
): void {
  stream.write(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join(''));
}

export function printProblems(problems: readonly FileDiagnostic[]): void {
  printLines(problems.map(formatDiagnostic), process.stderr);
}
