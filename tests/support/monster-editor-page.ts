import { expect, type Locator, type Page } from '@playwright/test';

type Pixel = [x: number, y: number];

/** The monster editor, worked with the real mouse. States go by their names. */
export class MonsterEditorPage {
  constructor(readonly page: Page) {}

  /** Opens a monster of the library, or a draft of one, in this page. */
  async open(id: string): Promise<this> {
    await this.page.evaluate((hash) => (location.hash = hash), `#/edit/battle/monsters/${id}`);
    await expect(this.graph).toBeVisible();
    return this;
  }

  get graph(): Locator {
    return this.page.getByRole('region', { name: 'States', exact: true }).first();
  }

  get inspector(): Locator {
    return this.page.getByRole('region', { name: 'Inspector' });
  }

  get phases(): Locator {
    return this.page.getByRole('tablist', { name: 'Phases' }).getByRole('tab');
  }

  get problems(): Locator {
    return this.page.getByRole('region', { name: 'Problems' });
  }

  state(name: string): Locator {
    return this.graph.getByRole('group', { name, exact: true });
  }

  /** `colour` is as in `Red`. */
  bead(colour: string, from: string): Locator {
    return this.graph.getByRole('button', { name: `${colour} from ${from}:` });
  }

  number(name: string): Locator {
    return this.page.getByRole('spinbutton', { name, exact: true });
  }

  async middleOf(target: Locator): Promise<Pixel> {
    const box = await target.boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** A place on the graph, by its share of the width and the height. */
  async spot(across: number, down: number): Promise<Pixel> {
    const box = await this.graph.boundingBox();
    return [box.x + box.width * across, box.y + box.height * down];
  }

  /** The button stays down. */
  async hold(from: Locator, to: Locator | Pixel): Promise<void> {
    await from.hover();
    await this.page.mouse.down();
    // A drag counts from where it begins, so a long first step would be lost.
    const [x, y] = await this.middleOf(from);
    await this.page.mouse.move(x + 5, y);
    await this.page.mouse.move(...(Array.isArray(to) ? to : await this.middleOf(to)), { steps: 4 });
  }

  async drag(from: Locator, to: Locator | Pixel): Promise<void> {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  async expectLink(colour: string, from: string, to: string): Promise<void> {
    await expect(this.bead(colour, from)).toHaveAccessibleName(`${colour} from ${from}: to ${to}`);
  }

  async wire(colour: string, from: string, to: string): Promise<void> {
    await this.drag(this.bead(colour, from), this.state(to));
    await this.expectLink(colour, from, to);
  }

  /** Types over the name of a state that has just been made. */
  async christen(name: string): Promise<void> {
    await expect(this.page.getByRole('textbox', { name: 'State name' })).toBeFocused();
    await this.page.keyboard.type(name);
    await expect(this.state(name)).toBeVisible();
  }
}
