import { expect, type Locator, type Page } from '@playwright/test';

/** The card table, by what a player sees on it. */
export class KingdomsPage {
  constructor(readonly page: Page) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  region(name: string | RegExp): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole('heading', { name, exact: true });
  }

  get hand(): Locator {
    return this.page.getByRole('list', { name: 'Your hand' });
  }

  get chronicle(): Locator {
    return this.page.getByRole('log');
  }

  /** Says ready, and declines whatever the bots offer, until armies are formed. */
  async finishBuildUp(): Promise<void> {
    await expect(async () => {
      for (const step of [this.button('Decline').first(), this.button('Ready for battle')]) {
        if (await step.isVisible()) await step.click({ timeout: 1000 });
      }
      await expect(this.heading('Form your army')).toBeVisible({ timeout: 400 });
    }).toPass({ intervals: [0] });
  }

  async sendEveryone(): Promise<void> {
    await this.button('Send all').click();
    await this.button('Commit army').click();
  }
}
