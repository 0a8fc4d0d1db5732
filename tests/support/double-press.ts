import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

type Pixel = { x: number; y: number };

const GAP_MS = 180;

/**
 * Presses one spot twice as a person does, slowly enough for the screen to change in between.
 * The events carry their own times, so a busy machine cannot part them.
 */
export async function doublePressAt(page: Page, at: Pixel, hand = 'mouse'): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const press of [0, 1]) {
    const timestamp = (start + press * GAP_MS) / 1000;
    if (press > 0) await pause(GAP_MS);
    if (hand === 'touch') {
      // A finger does not land twice on one pixel.
      const touchPoints = [{ x: at.x + 4 * press, y: at.y - 3 * press }];
      const touch = (type, points) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: points, timestamp });
      await touch('touchStart', touchPoints);
      await touch('touchEnd', []);
    } else {
      const mouse = { ...at, timestamp, clickCount: press + 1, button: 'left' } as const;
      await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...at, timestamp });
      await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...mouse });
      await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...mouse });
    }
  }
  await session.detach();
}

export async function doublePress(control: Locator, hand = 'mouse'): Promise<void> {
  await control.hover();
  const { x, y, width, height } = (await control.boundingBox())!;
  await doublePressAt(control.page(), { x: x + width / 2, y: y + height / 2 }, hand);
}
