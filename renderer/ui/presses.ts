/**
 * A double click acts once. After a press on a control, the spot under the pointer is covered for
 * a moment, so the second press reaches neither that control nor whatever has taken its place.
 * Presses anywhere else count at once.
 *
 * Inside `data-repeats`, as on a stepper, a control takes every press for as long as it stays put.
 */
import './presses.css';

/** From the release of one press to the start of the next. */
const DOUBLE_PRESS_MS = 350;
/** How far the second press may stray, in pixels. */
const REACH = { mouse: 6, touch: 24 };
const CONTROLS = 'button, a, summary, [type=checkbox]';
const PRESS_EVENTS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
] as const;

interface Spot {
  x: number;
  y: number;
  reach: number;
  /** In event timestamps, which a busy page does not delay. */
  until: number;
}

const page = document.documentElement;
/** Where the latest press was released. */
let released: Spot | null = null;
let covered: Spot | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let isClaimed = false;
let isSecond = false;

/** Marks the current press as handled when it is not on a control, for example on a board. */
export function claimPress(): void {
  isClaimed = true;
}

function controlAt(element: Element | null): Element | null {
  return (element?.closest('label')?.control ?? element)?.closest(CONTROLS) ?? null;
}

function cover(spot: Spot): void {
  const { x, y, reach } = (covered = spot);
  page.style.setProperty('--cover-at', `${y - reach}px auto auto ${x - reach}px`);
  page.style.setProperty('--cover-size', `${2 * reach}px`);
  page.toggleAttribute('data-covered', true);
  clearTimeout(timer);
  timer = setTimeout(() => page.removeAttribute('data-covered'), DOUBLE_PRESS_MS);
}

/** Covers the spot if the control there is removed or replaced. */
function coverOnChange(control: Element | null, spot: Spot): void {
  if (spot !== released || performance.now() > spot.until) return;
  const found = controlAt(document.elementFromPoint(spot.x, spot.y));
  if (found === control) requestAnimationFrame(() => coverOnChange(control, spot));
  else cover(spot);
}

function isCovered({ clientX, clientY, timeStamp }: PointerEvent): boolean {
  if (!covered) return false;
  const strayed = Math.max(Math.abs(clientX - covered.x), Math.abs(clientY - covered.y));
  return strayed < covered.reach && (timeStamp < covered.until || 'covered' in page.dataset);
}

function press(event: PointerEvent): void {
  isSecond = event.button === 0 && isCovered(event);
  isClaimed = false;
}

function swallowSecond(event: MouseEvent): void {
  const isByKey = event.type === 'click' && event.detail === 0;
  if (!isSecond || isByKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function release({ clientX: x, clientY: y, pointerType, timeStamp }: PointerEvent): void {
  const reach = REACH[pointerType === 'mouse' ? 'mouse' : 'touch'];
  released = { x, y, reach, until: timeStamp + DOUBLE_PRESS_MS };
}

/** Cover on click, not on release: a touch's click is hit-tested later and would hit the cover. */
function click({ target, detail }: MouseEvent): void {
  if (!released || detail === 0 || !(target instanceof Element)) return;
  const control = controlAt(target);
  if (isClaimed || (control && !control.closest('[data-repeats]'))) cover(released);
  else coverOnChange(control, released);
}

// Registered at load, so that these run before every screen's own listeners.
addEventListener('pointerdown', press, true);
for (const type of PRESS_EVENTS) addEventListener(type, swallowSecond, true);
addEventListener('pointerup', release, true);
addEventListener('click', click, true);
