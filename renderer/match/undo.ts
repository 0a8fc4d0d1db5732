import { desktop } from '#renderer/transport/desktop';
import { onCommand } from '#renderer/ui';

/** Elements in which Ctrl+Z does not undo a move. */
const ELSEWHERE = 'dialog, textarea, input:not([type=radio], [type=checkbox], [type=range])';

/**
 * Handles Edit > Undo until the returned function is called. A browser has no such menu, so there
 * it handles Ctrl+Z.
 */
export function onUndo(undo: () => unknown): () => void {
  if (desktop) return onCommand('undo', undo);
  const onKey = (event: KeyboardEvent): void => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    if (!isUndo || event.shiftKey || event.altKey || event.repeat) return;
    if (event.target instanceof Element && event.target.closest(ELSEWHERE)) return;
    event.preventDefault();
    undo();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
