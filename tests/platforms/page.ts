import { expect } from 'vitest';
import type { Driver } from './drivers';

type Pixel = [number, number];

/** Runs in the page. The middle of the first such control that a click would reach, or null. */
function middleOf(selector: string, pattern: string): Pixel | null {
  for (const element of document.querySelectorAll(selector)) {
    const name = element.getAttribute('aria-label') ?? element.textContent;
    const isOff = element.matches(':disabled, [aria-disabled=true]');
    if (isOff || !new RegExp(pattern).test(name.trim())) continue;
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const middle: Pixel = [left + width / 2, top + height / 2];
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

/** A page, worked with a real mouse and keyboard by the words that it shows. */
export class Page {
  constructor(readonly driver: Driver) {}

  async evaluate(code: (...args) => unknown, ...args: unknown[]) {
    const call = `(${code})(...${JSON.stringify(args)})`;
    return JSON.parse(await this.driver.evaluate(`JSON.stringify(${call} ?? null)`));
  }

  /**
   * Loads it anew, even if only the part after `#` differs. A new query does that; going by way
   * of `about:blank` can hang Firefox's driver.
   */
  async open(address: string): Promise<void> {
    const url = new URL(address);
    url.searchParams.set('load', crypto.randomUUID());
    await this.driver.goto(url.href);
  }

  /** All the text on show. */
  text(): Promise<string> {
    return this.evaluate(() => document.body.innerText);
  }

  errors(): Promise<string[]> {
    return this.evaluate(() => window.errorsSoFar);
  }

  /** Waits until the control is in reach and at rest. */
  async find(selector: string, name = /(?:)/): Promise<Pixel> {
    let pixel: Pixel | null = null;
    const isAtRest = async () => {
      const before = pixel;
      pixel = await this.evaluate(middleOf, selector, name.source);
      return pixel !== null && String(pixel) === String(before);
    };
    await expect.poll(isAtRest, { message: `${selector} ${name} is in reach` }).toBe(true);
    return pixel;
  }

  async click(name: RegExp, selector = 'button'): Promise<void> {
    await this.drag(await this.find(selector, name));
  }

  /** With one pixel, it is a click. */
  async drag(...pixels: Pixel[]): Promise<void> {
    const [first, ...rest] = pixels.map((pixel) => {
      const [x, y] = pixel.map(Math.round);
      return { type: 'pointerMove', x, y };
    });
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [first, down, ...rest, up];
    const parameters = { pointerType: 'mouse' };
    await this.driver.perform([{ type: 'pointer', id: 'mouse', parameters, actions }]);
  }

  async type(label: RegExp, text: string): Promise<void> {
    await this.click(label, 'label');
    const actions = [...text].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    );
    await this.driver.perform([{ type: 'key', id: 'keyboard', actions }]);
  }
}
