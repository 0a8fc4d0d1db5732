import type { MenuCommand } from '#shared/protocol';

interface Claim {
  command: MenuCommand;
  handler: () => unknown;
  /** Undo and Redo come here even while a text field of the page has the focus. */
  coversFields: boolean;
}

let claims: Claim[] = [];

/**
 * Takes a menu command until the returned function is called. The latest claim wins, so a screen
 * overrides the shell with `$effect(() => onCommand('undo', undo))`.
 */
export function onCommand(
  command: MenuCommand,
  handler: () => unknown,
  { coversFields = false } = {},
): () => void {
  const claim = { command, handler, coversFields };
  claims.push(claim);
  return () => {
    claims = claims.filter((other) => other !== claim);
  };
}

function focusedField(): Element | null {
  const focused = document.activeElement;
  return focused?.matches(':read-write') ? focused : null;
}

export function runCommand(command: MenuCommand): void {
  const claim = claims.findLast((other) => other.command === command);
  const field = command === 'undo' || command === 'redo' ? focusedField() : null;
  // The menu replaces the native Undo and Redo, so forward them to a focused text field.
  if (field && (!claim?.coversFields || field.closest('dialog'))) document.execCommand(command);
  else void claim?.handler();
}
