import { expect, type Locator, type Page } from '@playwright/test';
import { gearInfoOf } from '#renderer/games/battle/content/gear';
import {
  indexContent,
  creatureById,
  legalAims,
  optionSwitches,
  paidReactionOptions,
  partOptions,
  pendingKeep,
  quickInput,
  type ActionInput,
  type BattleContent,
  type BattleInput,
  type BattleView,
  type Bead,
  type ContentIndex,
} from '#shared/games/battle';
import type { Settings } from '#shared/protocol';
import type { Point } from '#shared/tabletop/grid';
import type { Caller } from './fight';

type Layer = 'ground' | 'marks' | 'tokens';

const HINTS = ['fight-wheel', 'fight-bag', 'fight-odds', 'fight-hand'];
export const QUIET_SETTINGS = {
  animationSpeed: 0,
  volume: 0,
  motion: 'reduced',
  dismissedHints: HINTS,
} as const;

/** Results at once, and no motion or hints, unless a test asks otherwise. */
export async function configure(host: Caller, settings: Partial<Settings> = {}): Promise<void> {
  const present = await host.call('settings.get', {});
  await host.call('settings.set', { ...present, ...QUIET_SETTINGS, ...settings });
}

/** The fight screen, played with the real mouse. The host is only asked where things stand. */
export class FightPage {
  constructor(
    readonly page: Page,
    private readonly host: Caller,
  ) {}

  /** Creates a fight from a set-up and opens it. */
  async open(setup: unknown, { seed = 1, freeUndo = false } = {}): Promise<this> {
    const { id } = await this.host.call('matches.create', {
      game: 'battle',
      name: 'Trial',
      setup,
      seed,
      freeUndo,
    });
    const before = await this.table.elementHandles();
    await this.page.evaluate((hash) => (location.hash = hash), `#/fight/${id}`);
    for (const screen of before) await screen.waitForElementState('hidden');
    return this.ready();
  }

  async ready(): Promise<this> {
    await expect(this.table).toHaveAttribute('aria-busy', 'false');
    await expect(this.page.getByTestId('board-overlay')).toBeAttached();
    return this;
  }

  get id(): string {
    return decodeURIComponent(new URL(this.page.url()).hash.split('/')[2] ?? '');
  }

  get table(): Locator {
    return this.page.locator('main[data-events]');
  }

  get board(): Locator {
    return this.page.getByRole('application');
  }

  get preview(): Locator {
    return this.page.getByRole('status', { name: 'Preview' });
  }

  get log(): Locator {
    return this.page.getByRole('log');
  }

  get pieces(): Locator {
    return this.page.getByRole('list', { name: 'On the board' }).getByRole('listitem');
  }

  get reaction(): Locator {
    return this.page.getByRole('group', { name: 'Reaction' });
  }

  /** The switch of an option, a part or a way to pay. */
  addOn(name: string): Locator {
    return this.page
      .getByRole('group', { name: 'Options and parts' })
      .getByRole('button', { name });
  }

  /** Answers the question which beads to keep. */
  async keep(drawn: readonly Bead[], kept: readonly Bead[]): Promise<void> {
    const prompt = this.page.getByRole('group', { name: 'Beads to keep' });
    const wanted = [...kept];
    for (const [place, colour] of drawn.entries()) {
      const stays = wanted.includes(colour) && wanted.splice(wanted.indexOf(colour), 1).length > 0;
      const bead = prompt.getByRole('button').nth(place);
      if ((await bead.getAttribute('aria-pressed')) !== String(stays)) await bead.click();
    }
    await this.after(() => prompt.getByRole('button', { name: 'Keep these' }).click());
  }

  panel(name: 'Action wheel' | 'Heroes' | 'Monster'): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  action(name: string): Locator {
    const title = this.page.getByText(name, { exact: true });
    return this.page
      .getByRole('toolbar', { name: 'Actions' })
      .getByRole('button')
      .filter({ has: title });
  }

  async stored(): Promise<{ view: BattleView; seat: string | undefined; length: number }> {
    const { update } = await this.host.call('matches.open', { id: this.id });
    return {
      view: update.view as BattleView,
      seat: update.prompts[0]?.seat,
      length: update.length,
    };
  }

  async lookup(): Promise<ContentIndex> {
    const { content } = await this.host.call('matches.open', { id: this.id });
    return indexContent(content as BattleContent);
  }

  /** The middle of a tile, in the page, once a press there would not be half of a double click. */
  async pixelOf(tile: Point): Promise<{ x: number; y: number }> {
    const pixel = await this.board.evaluate((board, [column, row]) => {
      const { x, y, tile: size } = JSON.parse(board.dataset.camera ?? '');
      const { left, top } = board.getBoundingClientRect();
      return { x: left + x + (column + 0.5) * size, y: top + y + (row + 0.5) * size };
    }, tile);
    await this.page.waitForFunction(
      ({ x, y }) => document.elementFromPoint(x, y) !== document.body,
      pixel,
    );
    return pixel;
  }

  async hover(tile: Point): Promise<void> {
    const { x, y } = await this.pixelOf(tile);
    await this.page.mouse.move(x, y);
  }

  async click(tile: Point): Promise<void> {
    const { x, y } = await this.pixelOf(tile);
    await this.page.mouse.click(x, y);
  }

  /** Does something that changes the fight, and waits until all that follows is on show. */
  async after(gesture: () => Promise<unknown>): Promise<void> {
    const before = (await this.table.getAttribute('data-events')) ?? '';
    await gesture();
    await expect(
      this.page.locator(`main[aria-busy=false]:not([data-events="${before}"])`),
    ).toBeAttached();
  }

  play(tile: Point): Promise<void> {
    return this.after(() => this.click(tile));
  }

  use(name: string): Promise<void> {
    return this.after(() => this.action(name).click());
  }

  /** Presses a button beside an item in the inventory. */
  async fromInventory(item: string, verb: RegExp): Promise<void> {
    await this.action('Inventory').click();
    const row = this.page.getByRole('dialog').getByRole('listitem', { name: item, exact: true });
    await row.getByRole('button', { name: verb }).first().click();
  }

  /** Gives any input of a bot's with the mouse, by one click on the board wherever that will do. */
  async give(
    lookup: ContentIndex,
    view: BattleView,
    seat: string,
    input: BattleInput,
  ): Promise<void> {
    if (input.type === 'action') return this.after(() => this.order(lookup, view, seat, input));
    if (input.type === 'keep') return this.keep(pendingKeep(view)?.drawn ?? [], input.beads);
    if (input.type !== 'reaction') throw new Error(`No bot gives ${input.type}.`);
    if (input.to) return this.play(input.to);
    const offer = paidReactionOptions(lookup, view).find(
      (one) => one.input.reaction === input.reaction,
    );
    const name = new RegExp(`^${offer?.trigger.name ?? input.reaction}`, 'i');
    return this.after(() => this.reaction.getByRole('button', { name }).click());
  }

  private async order(
    lookup: ContentIndex,
    view: BattleView,
    seat: string,
    input: ActionInput,
  ): Promise<void> {
    const action = lookup.actions.get(input.action);
    const tile = input.target ? creatureById(view, input.target).at : input.to;
    const quick = tile && quickInput(lookup, view, seat, tile);
    if (input.item) {
      const verb = input.slot === 'off_hand' ? /^To off hand/ : new RegExp(`^${action.name}`);
      await this.fromInventory(gearInfoOf(lookup, input.item).name, verb);
      if (legalAims(lookup, view, seat, input).length === 1) return;
    } else if (!quick || 'reason' in quick || quick.action !== action.id) {
      await this.action(action.name).click();
    }
    const addOns = [
      ...optionSwitches(lookup, view, seat, input).filter(({ on }) => on),
      ...partOptions(lookup, view, seat, input).filter(({ part }) => part.id === input.part),
    ];
    for (const { name } of addOns) await this.addOn(name).click();
    for (const bead of input.discard ?? []) {
      await this.preview
        .getByRole('button', { name: `${bead} bead`, pressed: false })
        .first()
        .click();
    }
    if (action.rest) await this.preview.getByRole('button', { name: action.name }).click();
    if (tile) await this.click(tile);
  }

  /** The pixels of a tile on one layer of the board, less a margin. */
  picture(layer: Layer, tile: Point, margin = 0): Promise<number[]> {
    const canvas = this.board.locator('canvas').nth(['ground', 'marks', 'tokens'].indexOf(layer));
    return canvas.evaluate(
      (source: HTMLCanvasElement, [column, row, inset]) => {
        const camera = source.closest<HTMLElement>('[data-camera]')?.dataset.camera ?? '';
        const { x, y, tile: size } = JSON.parse(camera);
        const side = size * (1 - 2 * inset);
        const area = [x + (column + inset) * size, y + (row + inset) * size, side, side];
        const [left, top, width, height] = area.map((length) => length * devicePixelRatio);
        const pen = new OffscreenCanvas(32, 32).getContext('2d');
        pen.drawImage(source, left, top, width, height, 0, 0, 32, 32);
        return [...pen.getImageData(0, 0, 32, 32).data];
      },
      [...tile, margin],
    );
  }

  /** The mean colour of its middle, as red, green, blue and alpha. */
  async paint(layer: Layer, tile: Point): Promise<number[]> {
    const pixels = await this.picture(layer, tile, 0.15);
    const sums = [0, 0, 0, 0];
    pixels.forEach((value, index) => (sums[index % 4] += value));
    return sums.map((sum) => Math.round((4 * sum) / pixels.length));
  }

  /** Which of the tiles carry a mark. */
  async marked(tiles: Point[]): Promise<Point[]> {
    const paints = await Promise.all(tiles.map((tile) => this.paint('marks', tile)));
    return tiles.filter((_, index) => (paints[index]?.[3] ?? 0) > 30);
  }
}
