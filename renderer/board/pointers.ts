import type { Pixel } from './camera';

export interface PointerListener {
  hover(at: Pixel | null): void;
  tap(at: Pixel, event: PointerEvent): void;
  cancel(): void;
  pan(by: Pixel): void;
  zoom(factor: number, anchor: Pixel): void;
}

/** A press that strays further than this many pixels is a drag. */
const DRAG_THRESHOLD = 8;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

function gap(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * Turns raw pointer events into hovers, taps, drags and pinches. Returns a function that stops it.
 */
export function watchPointers(surface: HTMLElement, listener: PointerListener): () => void {
  const pressed = new Map<number, Pixel>();
  let dragging = false;
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };

  const locate = (event: MouseEvent): Pixel => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  const press = (event: PointerEvent): void => {
    dragging = pressed.size > 0;
    pressed.set(event.pointerId, locate(event));
    surface.setPointerCapture(event.pointerId);
  };

  const move = (event: PointerEvent): void => {
    const [at, before] = [locate(event), pressed.get(event.pointerId)];
    if (!before) {
      if (event.pointerType !== 'touch') listener.hover(at);
      return;
    }
    dragging ||= gap(at, before) > DRAG_THRESHOLD;
    if (!dragging) return;
    pressed.set(event.pointerId, at);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) listener.zoom(gap(at, other) / Math.max(gap(before, other), 1), other);
    else listener.pan({ x: at.x - before.x, y: at.y - before.y });
  };

  const release = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId) || dragging) return;
    if (event.button === 0) listener.tap(locate(event), event);
    if (event.button === 2) listener.cancel();
  };

  const leave = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    // The double-click cover (see `presses.ts`) is not outside the board, but leaving it may be.
    if (event.relatedTarget !== document.body) listener.hover(null);
    else document.body.addEventListener('pointerout', leaveCover, options);
  };

  const leaveCover = ({ target, relatedTarget }: PointerEvent): void => {
    if (target !== document.body) return;
    document.body.removeEventListener('pointerout', leaveCover);
    if (!(relatedTarget instanceof Node && surface.contains(relatedTarget))) listener.hover(null);
  };

  const scroll = (event: WheelEvent): void => {
    event.preventDefault();
    listener.zoom(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), locate(event));
  };

  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', release, options);
  surface.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId), options);
  surface.addEventListener('pointerleave', leave, options);
  surface.addEventListener('wheel', scroll, options);
  surface.addEventListener(
    'contextmenu',
    (event) => {
      event.preventDefault();
    },
    options,
  );
  return () => {
    stop.abort();
  };
}
