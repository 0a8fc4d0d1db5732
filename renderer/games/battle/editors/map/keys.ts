import { SYMMETRIES, type Touch } from '#shared/games/battle/editing/map';
import type { Point } from '#shared/tabletop/grid';
import { paletteOf, sameTerrains } from './palette';
import type { BoardHandle } from './pointer';
import { TOOLBOX, type ToolName } from './toolbox';
import { LARGEST_BRUSH, type Overlay, type MapEditorState } from './state.svelte';

const OVERLAYS: readonly Overlay[] = ['none', 'sight', 'movement', 'room2', 'room3', 'falls'];

function after<Item>(items: readonly Item[], index: number, by: number): Item {
  return items[(index + by + items.length) % items.length]!;
}

export function touchAt(tile: Point): Touch {
  return { tile, exact: tile };
}

/** Whether the event is for a field. A closed toolbar list is not one, so hotkeys work after it. */
export function isTyping({ target }: Event): boolean {
  const inputs = 'input:not([type=radio], [type=checkbox], [type=range])';
  const fields = `${inputs}, textarea, option, [data-place] select, dialog`;
  return target instanceof Element && target.closest(fields) !== null;
}

/** Hotkeys that work unless a field has the focus. */
function hotKeyOf(editor: MapEditorState, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toUpperCase();
  const by = event.shiftKey ? -1 : 1;
  // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    const edits: Record<string, () => void> = {
      A: () => editor.selectAll(),
      C: () => editor.copy(),
      X: () => editor.cut(),
      V: () => editor.paste(),
    };
    return edits[key];
  }
  if (event.altKey && /^[A-Z]$/.test(key)) return undefined;
  const tool = Object.entries(TOOLBOX).find(([, look]) => look.key === key)?.[0];
  if (tool) return () => editor.use(tool as ToolName);

  const palette = paletteOf(editor.lookup);
  const numbered = /^\d$/.test(key) ? palette[(Number(key) + 9) % 10] : undefined;
  if (numbered) return () => editor.choose(numbered.stack);
  const chosen = palette.findIndex(({ stack }) => sameTerrains(stack, editor.stack));
  const others: Record<string, () => void> = {
    ',': () => editor.choose(after(palette, Math.max(chosen, 0), -1).stack),
    '.': () => editor.choose(after(palette, chosen, 1).stack),
    '[': () => (editor.brushSize = Math.max(1, editor.brushSize - 1)),
    ']': () => (editor.brushSize = Math.min(LARGEST_BRUSH, editor.brushSize + 1)),
    A: () => (editor.layering = !editor.layering),
    K: () => (editor.symmetry = after(SYMMETRIES, SYMMETRIES.indexOf(editor.symmetry), by)),
    O: () => editor.show(after(OVERLAYS, OVERLAYS.indexOf(editor.overlay), by)),
    X: () => editor.turn('flip-across'),
    Y: () => editor.turn('flip-down'),
    Z: () => editor.turn(event.shiftKey ? 'anticlockwise' : 'clockwise'),
    DELETE: () => editor.delete(),
    BACKSPACE: () => editor.delete(),
  };
  return others[key];
}

/** Enter is a click, or one end of a drag. Shift with the arrows is a drag, until Shift is let go. */
function onBoardKey(editor: MapEditorState, board: BoardHandle, event: KeyboardEvent): boolean {
  const isArrow = event.key.startsWith('Arrow');
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (editor.dragging?.source === 'pointer' && (isArrow || event.key === 'Enter')) return true;
  if (event.key === 'Enter') {
    if (event.repeat) return true;
    if (editor.dragging) editor.release();
    else {
      editor.press(touchAt(editor.recallCursor()), 'enter');
      if (!TOOLBOX[editor.tool].twoEnded) editor.release();
    }
    return true;
  }
  const tile = isArrow && editor.recallCursor();
  if (tile && event.shiftKey && !editor.dragging) editor.press(touchAt(tile), 'shift');
  return board.steer(event);
}

/** Handles the window's keys and clipboard events until the returned function is called. */
export function watchKeys(editor: MapEditorState, board: BoardHandle): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };

  const onKey = (event: KeyboardEvent): void => {
    if (isTyping(event)) return;
    const { target } = event;
    const isOnBoard =
      target === document.body || (target instanceof Element && target.role === 'application');
    const isSteering = isOnBoard || ['+', '=', '-'].includes(event.key);
    if (event.key === 'Escape') return editor.escape();
    if (!(isSteering && onBoardKey(editor, board, event))) {
      const action = hotKeyOf(editor, event);
      if (!action) return;
      if (!editor.dragging) action();
    }
    event.preventDefault();
    event.stopPropagation();
  };
  const letGo = (): void => {
    if (editor.dragging?.source === 'shift') editor.release();
  };

  addEventListener('keydown', onKey, options);
  addEventListener('keyup', (event) => event.key === 'Shift' && letGo(), options);
  addEventListener('blur', letGo, options);
  for (const command of ['cut', 'copy', 'paste'] as const) {
    addEventListener(command, (event) => isTyping(event) || editor[command](), options);
  }
  return () => stop.abort();
}
