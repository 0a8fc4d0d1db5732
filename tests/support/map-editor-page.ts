import { expect, type Locator, type Page } from '@playwright/test';
import type { Point } from '#shared/tabletop/grid';

/** The map editor, worked with the real mouse. */
export class MapEditorPage {
  constructor(readonly page: Page) {}

  /** Opens a map of the library, or a draft of one, in this page. */
  async open(id: string): Promise<this> {
    await this.page.evaluate((hash) => (location.hash = hash), `#/edit/battle/maps/${id}`);
    return this.ready();
  }

  async ready(): Promise<this> {
    await expect(this.page.getByTestId('board-overlay')).toBeAttached();
    return this;
  }

  get board(): Locator {
    return this.page.getByRole('application', { name: /^Map,/ });
  }

  /** The tile under the cursor, in words. */
  get tile(): Locator {
    return this.page.getByRole('status', { name: 'Tile' });
  }

  get overlay(): Locator {
    return this.page.getByRole('status', { name: 'Overlay' });
  }

  /** By its name on the toolbar, such as `Rectangle` or `Hero spawn`. */
  async tool(name: string): Promise<void> {
    const tools = this.page.getByRole('group', { name: 'Tools' });
    await tools.getByRole('button', { name, exact: true }).click();
  }

  async tab(name: 'Terrain' | 'Spawns' | 'Map'): Promise<void> {
    await this.page.getByRole('tablist', { name: 'Side panel' }).getByRole('tab', { name }).click();
  }

  /** By its name in the palette, such as `Wall`, `Lava` or `Trap`. */
  async terrain(name: string): Promise<void> {
    await this.tab('Terrain');
    await this.page.getByRole('radio', { name, exact: true }).first().click();
  }

  /** Where the middles of tiles are in the window. */
  async pixelsOf(...tiles: Point[]): Promise<[number, number][]> {
    const box = await this.board.boundingBox();
    const camera = JSON.parse(await this.board.getAttribute('data-camera'));
    return tiles.map(([x, y]) => [
      box.x + camera.x + (x + 0.5) * camera.tile,
      box.y + camera.y + (y + 0.5) * camera.tile,
    ]);
  }

  async hover(tile: Point): Promise<void> {
    const [pixel] = await this.pixelsOf(tile);
    await this.page.mouse.move(...pixel);
  }

  async click(tile: Point, button: 'left' | 'right' = 'left'): Promise<void> {
    const [pixel] = await this.pixelsOf(tile);
    await this.page.mouse.click(...pixel, { button });
  }

  /** Presses on the first tile and moves through the others. The button stays down. */
  async hold(...tiles: Point[]): Promise<void> {
    const [first, ...rest] = await this.pixelsOf(...tiles);
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const pixel of rest) await this.page.mouse.move(...pixel);
  }

  async drag(...tiles: Point[]): Promise<void> {
    await this.hold(...tiles);
    await this.page.mouse.up();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Points at the tile, and waits until the editor says that it holds this. */
  async expectTile(tile: Point, words: string): Promise<void> {
    await this.hover(tile);
    await expect(this.tile).toHaveText(`${tile.join(', ')} ${words}`);
  }
}
