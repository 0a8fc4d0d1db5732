import { SYMMETRIES, type Touch } from '#shared/games/battle/editing/map';
import type { Point } from '#shared/tabletop/grid';
import { paletteOf, sameTerrains } from './palette';
import type { BoardHandle } from './pointing';
import { TOOLBOX, type ToolName } from './toolbox';
import { LARGEST_BRUSH, type Overlay, type Workbench } from './workbench.svelte';

const OVERLAYS: readonly Overlay[] = ['none', 'sight', 'movement', 'falls'];

function after<Item>(items: readonly Item[], index: number, by: number): Item {
  return items[(index + by + items.length) % items.length]!;
}

export function touchAt(tile: Point): Touch {
  return { tile, exact: tile };
}

/** The editor's own lists count only while they are open, so a hot key works right after a choice. */
export function isTyping({ target }: Event): boolean {
  const inputs = 'input:not([type=radio], [type=checkbox], [type=range])';
  const fields = `${inputs}, textarea, option, [data-place] select, dialog`;
  return target instanceof Element && target.closest(fields) !== null;
}

/** Keys that work wherever the focus is, short of a field. */
function hotKeyOf(bench: Workbench, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toUpperCase();
  const by = event.shiftKey ? -1 : 1;
  // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    const edits: Record<string, () => void> = {
      A: () => bench.selectAll(),
      C: () => bench.copy(),
      X: () => bench.cut(),
      V: () => bench.paste(),
    };
    return edits[key];
  }
  if (event.altKey && /^[A-Z]$/.test(key)) return undefined;
  const tool = Object.entries(TOOLBOX).find(([, look]) => look.key === key)?.[0];
  if (tool) return () => bench.use(tool as ToolName);

  const palette = paletteOf(bench.lookup);
  const numbered = /^\d$/.test(key) ? palette[(Number(key) + 9) % 10] : undefined;
  if (numbered) return () => bench.choose(numbered.stack);
  const chosen = palette.findIndex(({ stack }) => sameTerrains(stack, bench.stack));
  const others: Record<string, () => void> = {
    ',': () => bench.choose(after(palette, Math.max(chosen, 0), -1).stack),
    '.': () => bench.choose(after(palette, chosen, 1).stack),
    '[': () => (bench.brushSize = Math.max(1, bench.brushSize - 1)),
    ']': () => (bench.brushSize = Math.min(LARGEST_BRUSH, bench.brushSize + 1)),
    A: () => (bench.layering = !bench.layering),
    K: () => (bench.symmetry = after(SYMMETRIES, SYMMETRIES.indexOf(bench.symmetry), by)),
    O: () => bench.show(after(OVERLAYS, OVERLAYS.indexOf(bench.overlay), by)),
    X: () => bench.turn('flip-across'),
    Y: () => bench.turn('flip-down'),
    Z: () => bench.turn(event.shiftKey ? 'anticlockwise' : 'clockwise'),
    DELETE: () => bench.delete(),
    BACKSPACE: () => bench.delete(),
  };
  return others[key];
}

/** Enter is a click, or one end of a drag. Shift with the arrows is a drag, until Shift is let go. */
function onBoardKey(bench: Workbench, board: BoardHandle, event: KeyboardEvent): boolean {
  const isArrow = event.key.startsWith('Arrow');
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (bench.dragging?.grip === 'pointer' && (isArrow || event.key === 'Enter')) return true;
  if (event.key === 'Enter') {
    if (event.repeat) return true;
    if (bench.dragging) bench.release();
    else {
      bench.press(touchAt(bench.recallCursor()), 'enter');
      if (!TOOLBOX[bench.tool].twoEnded) bench.release();
    }
    return true;
  }
  const tile = isArrow && bench.recallCursor();
  if (tile && event.shiftKey && !bench.dragging) bench.press(touchAt(tile), 'shift');
  return board.steer(event);
}

/** Takes the window's keys and its Cut, Copy and Paste, until the returned function is called. */
export function watchKeys(bench: Workbench, board: BoardHandle): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };

  const onKey = (event: KeyboardEvent): void => {
    if (isTyping(event)) return;
    const { target } = event;
    const isOnBoard =
      target === document.body || (target instanceof Element && target.role === 'application');
    const isSteering = isOnBoard || ['+', '=', '-'].includes(event.key);
    if (event.key === 'Escape') return bench.escape();
    if (!(isSteering && onBoardKey(bench, board, event))) {
      const action = hotKeyOf(bench, event);
      if (!action) return;
      if (!bench.dragging) action();
    }
    event.preventDefault();
    event.stopPropagation();
  };
  const letGo = (): void => {
    if (bench.dragging?.grip === 'shift') bench.release();
  };

  addEventListener('keydown', onKey, options);
  addEventListener('keyup', (event) => event.key === 'Shift' && letGo(), options);
  addEventListener('blur', letGo, options);
  for (const command of ['cut', 'copy', 'paste'] as const) {
    addEventListener(command, (event) => isTyping(event) || bench[command](), options);
  }
  return () => stop.abort();
}
