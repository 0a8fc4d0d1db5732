import type { MenuCommand } from '../../shared/protocol';

interface Claim {
  command: MenuCommand;
  handler: () => unknown;
}

let claims: Claim[] = [];

/**
 * Takes a menu command until the returned function is called. The latest claim wins, so a screen
 * overrides the shell with `$effect(() => onCommand('undo', undo))`.
 */
export function onCommand(command: MenuCommand, handler: () => unknown): () => void {
  const claim = { command, handler };
  claims.push(claim);
  return () => {
    claims = claims.filter((other) => other !== claim);
  };
}

export function runCommand(command: MenuCommand): void {
  void claims.findLast((claim) => claim.command === command)?.handler();
}
