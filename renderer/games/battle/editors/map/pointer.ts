import { nearestWithin, type Touch } from '#shared/games/battle/editing/map';
import { contains, type Point } from '#shared/tabletop/grid';
import type { Camera } from '#renderer/board/camera';
import type { MapEditorState } from './state.svelte';

export interface BoardHandle {
  cameraNow(): Camera;
  focus(): void;
  fit(): void;
  zoom(steps: number): void;
  reveal(tile: Point): void;
  steer(event: KeyboardEvent): boolean;
}

/** Sends primary-button drags to the tools before the board can pan. Returns a stop function. */
export function watchDrags(
  frame: HTMLElement,
  editor: MapEditorState,
  board: BoardHandle,
  isPanning: () => boolean,
): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };
  let held: number | null = null;

  const touchOf = (event: PointerEvent): Touch => {
    const { left, top } = frame.getBoundingClientRect();
    const { x, y, tile } = board.cameraNow();
    const exact: Point = [(event.clientX - left - x) / tile, (event.clientY - top - y) / tile];
    return {
      exact,
      tile: [Math.floor(exact[0]), Math.floor(exact[1])],
      constrained: event.shiftKey,
      copying: event.ctrlKey || event.metaKey,
    };
  };

  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || isPanning()) return;
    event.stopPropagation();
    // A second finger is a pinch or a resting palm, not part of the stroke.
    if (held !== null) return editor.cancel();
    held = event.pointerId;
    frame.setPointerCapture(held);
    board.focus();
    editor.press(touchOf(event), 'pointer');
  };

  const move = (event: PointerEvent): void => {
    if (event.pointerId !== held) return;
    // Pressing a second button of the mouse arrives as a move.
    if (event.button === 2) editor.cancel();
    const touch = touchOf(event);
    editor.point(contains(editor.size, touch.tile) ? touch.tile : null);
    editor.reach(touch);
    // A drag that leaves a zoomed board scrolls it.
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const isOutside = x < left || x > right || y < top || y > bottom;
    if (isOutside && editor.dragging && editor.tool !== 'picture')
      board.reveal(nearestWithin(editor.size, touch.tile));
  };

  const end = (event: PointerEvent): void => {
    if (event.pointerId !== held) return;
    held = null;
    if (event.type === 'pointercancel') editor.cancel();
    else editor.release();
  };

  frame.addEventListener('pointerdown', press, options);
  frame.addEventListener('pointermove', move, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    frame.addEventListener(type, end, options);
  }
  frame.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  return () => stop.abort();
}
