import { onCommand } from '#renderer/ui';

export type FrameCommands = Record<'undo' | 'redo' | 'save' | 'playtest', () => unknown>;

function commandOf(event: KeyboardEvent): keyof FrameCommands | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  if (key === 'y') return 'redo';
  if (key === 'enter') return 'playtest';
  return key === 's' ? 'save' : null;
}

/** A dialog's text fields keep their own undo. */
function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Handles the editor's shortcuts and menu commands until the returned function is called. */
export function claimShortcuts(commands: FrameCommands): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const onKey = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    if (!command || isDialogOpen()) return;
    event.preventDefault();
    event.stopPropagation();
    commands[command]();
  };
  // The item has one undo history, so block a text field's own undo.
  const onInput = (event: InputEvent): void => {
    if (event.inputType.startsWith('history') && !isDialogOpen()) event.preventDefault();
  };
  addEventListener('keydown', onKey, options);
  addEventListener('beforeinput', onInput, options);
  const releases = (['undo', 'redo', 'save'] as const).map((command) =>
    onCommand(command, () => isDialogOpen() || commands[command](), { coversFields: true }),
  );
  return () => {
    listening.abort();
    releases.forEach((release) => release());
  };
}
