import { expect, type Locator, type Page } from '@playwright/test';

export const PHONE = { width: 360, height: 640 };

/** Presses Share table in the owner's page, and returns the address that guests are to open. */
export async function shareTable(owner: Page): Promise<string> {
  await owner.getByRole('button', { name: /^(Share table|Table \d+)/ }).click();
  const address = owner.getByRole('dialog').getByRole('status', { name: 'Address' });
  return (await address.textContent()) ?? '';
}

/** The pages that a guest passes on the way to a seat. */
export class GuestPage {
  constructor(readonly page: Page) {}

  seat(name: string): Locator {
    return this.page.getByRole('listitem', { name, exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async join(number: number | string, name: string): Promise<void> {
    await this.page.getByLabel('Table number').fill(String(number));
    await this.page.getByLabel('Your name').fill(name);
    await this.button('Join').click();
  }

  /** Asks for a seat that is in play. The one who decides is at `judge`. */
  async askFor(name: string, judge: Page): Promise<void> {
    await this.seat(name).getByRole('button', { name: 'Ask', exact: true }).click();
    await judge.getByRole('button', { name: 'Let them play' }).click();
    await expect(this.seat(name)).toContainText('Yours');
  }

  /** Takes these seats and goes into play. */
  async sit(...seats: string[]): Promise<void> {
    for (const name of seats) {
      await this.seat(name).getByRole('button', { name: 'Take', exact: true }).click();
      await expect(this.seat(name)).toContainText('Yours');
    }
    await this.button('Play').click();
  }
}
