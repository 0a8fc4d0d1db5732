import { expect, type Locator, type Page } from '@playwright/test';

const MOST_TABS = 80;

/** The companion's screens on one device, worked by mouse, by touch or by keyboard alone. */
export class CompanionPage {
  constructor(
    readonly page: Page,
    private readonly hand: 'mouse' | 'touch' | 'keys',
  ) {}

  get turn(): Locator {
    return this.page.getByRole('region', { name: 'The turn' });
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  get order(): Locator {
    return this.page.getByRole('list', { name: 'Order of the round' }).getByRole('listitem');
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole('heading', { name, exact: true });
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  /** Its row in the list of all figures. */
  figure(name: string): Locator {
    return this.button(new RegExp(`^${name} `), this.page.getByRole('list', { name: 'Figures' }));
  }

  async use(control: Locator, key = 'Enter'): Promise<void> {
    if (this.hand !== 'keys') return this.hand === 'touch' ? control.tap() : control.click();
    await expect(control).toBeEnabled();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const next = await control.evaluate((element) => {
        const focused = document.activeElement ?? document.body;
        if (element === focused) return null;
        const isAbove = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
        return isAbove ? 'Shift+Tab' : 'Tab';
      });
      await this.page.keyboard.press(next ?? key);
      if (!next) return;
    }
    throw new Error(`The keyboard cannot reach ${control}.`);
  }

  press(name: string | RegExp, within?: Locator): Promise<void> {
    return this.use(this.button(name, within));
  }

  async join(seat: string, name: string): Promise<void> {
    await expect(this.heading(`Who is ${seat}?`)).toBeVisible();
    await this.use(this.page.getByRole('textbox', { name: 'Name' }), 'End');
    await this.page.keyboard.insertText(name);
    await this.press('Raise Level');
    await this.press('Join the party');
    await expect(this.page.getByRole('list', { name: 'The party' })).toContainText(name);
  }

  /** Keeps the first goal on offer, and returns its name. */
  async keepGoal(): Promise<string> {
    const keep = this.button(/^Keep /).first();
    const label = (await keep.getAttribute('aria-label')) ?? '';
    await this.use(keep);
    await expect(this.button(label)).toBeHidden();
    return label.replace('Keep ', '');
  }

  async enterInitiative(name: string, initiative: number): Promise<void> {
    const pad = this.heading(`${name}’s initiative`);
    await expect(pad).toBeVisible();
    if (this.hand === 'keys') await this.page.keyboard.type(`${initiative}\n`);
    else for (const key of [...String(initiative), 'Confirm']) await this.press(key);
    await expect(pad).toBeHidden();
  }

  async expectTurn(name: string): Promise<void> {
    await expect(this.turn.getByRole('heading', { level: 2 })).toHaveText(name);
  }

  async endTurn(name: string): Promise<void> {
    await this.expectTurn(name);
    await (this.hand === 'keys' ? this.page.keyboard.press('e') : this.press('End turn'));
    await expect(this.turn.getByRole('heading', { name, exact: true })).toBeHidden();
  }

  async endTurns(...names: string[]): Promise<void> {
    for (const name of names) await this.endTurn(name);
  }

  target(name: string): Promise<void> {
    return this.press(new RegExp(`^${name} `), this.turn.getByRole('group', { name: 'Targets' }));
  }

  /** Every button is wholly on the screen, and large enough for a finger. */
  async expectButtonsForFingers(): Promise<void> {
    const controls = this.page.locator('.companion :is(button, summary, .covering):visible');
    const unfit = () =>
      controls.evaluateAll((all) =>
        all.flatMap((control) => {
          const { width, height, right } = control.getBoundingClientRect();
          const fits = Math.round(Math.min(width, height)) >= 44 && right <= innerWidth;
          return fits ? [] : `${control.ariaLabel ?? control.textContent}: ${width} by ${height}`;
        }),
      );
    await expect.poll(unfit).toEqual([]);
  }

  async expectNoSidewaysScroll(): Promise<void> {
    const boxes = this.page.locator('html, main, dialog .body');
    const excess = await boxes.evaluateAll((all) =>
      all.map((it) => it.scrollWidth - it.clientWidth),
    );
    expect(Math.max(...excess)).toBe(0);
  }
}
