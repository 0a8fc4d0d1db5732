import { getViewportForBounds, type Viewport } from '@xyflow/svelte';
import { clamp } from '#shared/kernel';
import type { CardSize, Point } from './graph';

export const ZOOM = { least: 0.05, far: 0.66, near: 0.8, most: 4 };

/** Room for the loops around the outer cards. */
const MARGIN = 44;
/** Space reserved for the toolbars. */
const TOOLBAR_REMS = 1.5;
/** The size of text at which a zoom of 1 looks like the rest of the window. */
const NATURAL_REM = 13;

/** The visible part of a graph. */
export class Camera {
  viewport = $state.raw<Viewport>({ x: 0, y: 0, zoom: 1 });
  width = $state(0);
  height = $state(0);
  /** Until the user pans or zooms, the graph is kept fitted to the room it has. */
  isFitted = true;

  /** From pixels within the canvas to the graph's units. */
  toGraph([left, top]: Point): Point {
    const { x, y, zoom } = this.viewport;
    return [(left - x) / zoom, (top - y) / zoom];
  }

  get centre(): Point {
    return this.toGraph([this.width / 2, this.height / 2]);
  }

  shows([x, y]: Point, size: CardSize): boolean {
    const [[left, top], [right, bottom]] = [
      this.toGraph([0, 0]),
      this.toGraph([this.width, this.height]),
    ];
    const [across, down] = [size.width / 2, size.height / 2];
    return x - across >= left && x + across <= right && y - down >= top && y + down <= bottom;
  }

  fit(centres: readonly Point[], size: CardSize): void {
    this.isFitted = true;
    if (centres.length === 0 || this.width === 0 || this.height === 0) return;
    const [xs, ys] = [centres.map(([x]) => x), centres.map(([, y]) => y)];
    const bounds = {
      x: Math.min(...xs) - size.width / 2 - MARGIN,
      y: Math.min(...ys) - size.height / 2 - MARGIN,
      width: Math.max(...xs) - Math.min(...xs) + size.width + 2 * MARGIN,
      height: Math.max(...ys) - Math.min(...ys) + size.height + 2 * MARGIN,
    };
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [top, most] = [TOOLBAR_REMS * rem, rem / NATURAL_REM];
    const view = getViewportForBounds(bounds, this.width, this.height - top, ZOOM.least, most, 0);
    this.viewport = { ...view, y: view.y + top };
  }

  /** Moves no farther than it must, so that the rest of the graph stays in sight. */
  panToShow(at: Point, size: CardSize): void {
    const { centre, viewport } = this;
    const along = (axis: 0 | 1, room: number, card: number): number => {
      const slack = Math.max(0, room / viewport.zoom / 2 - card / 2 - MARGIN);
      return Math.max(at[axis] - slack, Math.min(at[axis] + slack, centre[axis]));
    };
    this.lookAt([along(0, this.width, size.width), along(1, this.height, size.height)]);
  }

  lookAt([x, y]: Point, wanted = this.viewport.zoom): void {
    const zoom = clamp(wanted, ZOOM.least, ZOOM.most);
    this.isFitted = false;
    this.viewport = { x: this.width / 2 - x * zoom, y: this.height / 2 - y * zoom, zoom };
  }

  /** Near enough to read, with the point high in the view, since what follows it lies below. */
  readFrom([x, y]: Point): void {
    const zoom = Math.max(ZOOM.near, this.viewport.zoom);
    this.lookAt([x, y + this.height / zoom / 4], zoom);
  }

  zoomBy(factor: number): void {
    this.lookAt(this.centre, this.viewport.zoom * factor);
  }
}
