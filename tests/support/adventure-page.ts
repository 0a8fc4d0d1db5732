import { isDeepStrictEqual } from 'node:util';
import { expect, type Locator, type Page } from '@playwright/test';

import { createAdventure, createBot } from '#shared/games/adventure';
import type { AdventureSetup, AdventureView, BotId } from '#shared/games/adventure';
import { playOut } from '#shared/kernel';
import { content } from './adventure';
import type { DesktopApp } from './electron';

/** A decision as a player meets it: the view, then which button, then which target if any. */
export interface Step {
  view: AdventureView;
  option: number;
  target: number | null;
}

export interface Run {
  setup: AdventureSetup;
  seed: number;
  steps: Step[];
  end: AdventureView;
}

const game = createAdventure(content);

function record(setup: AdventureSetup, seed: number, botId: BotId): Run {
  const bot = createBot(game, botId);
  const steps: Step[] = [];
  const choose: typeof bot.choose = (view, seat, random) => {
    const input = bot.choose(view, seat, random);
    const sends = (other: { input: unknown }) => isDeepStrictEqual(other.input, input);
    const option = view.options.findIndex((one) => sends(one) || one.targets.some(sends));
    const { input: direct, targets } = view.options[option]!;
    steps.push({
      view,
      option,
      target: direct || targets.length < 2 ? null : targets.findIndex(sends),
    });
    return input;
  };
  const state = playOut(game, { setup, seed, botFor: () => ({ choose }), maxInputs: 2000 });
  return { setup, seed, steps, end: game.view(state, []) };
}

/** The shortest of a bot's runs that suits a test, so that retuning the story breaks none. */
export function findRun(
  from: AdventureSetup['from'] | { event: string },
  bot: BotId,
  suits: (run: Run) => boolean,
): Run {
  const setup = game.schemas.setup.parse({ story: 'skarrow', from });
  const runs = Array.from({ length: 40 }, (_, seed) => record(setup, seed, bot)).filter(suits);
  const [shortest] = runs.sort((one, other) => one.steps.length - other.steps.length);
  if (!shortest) throw new Error('No seed gives such a run.');
  return shortest;
}

export class AdventurePage {
  readonly choices: Locator;
  readonly console: Locator;
  readonly story: Locator;
  readonly heroes: Locator;

  constructor(readonly page: Page) {
    this.choices = page.getByRole('group', { name: 'Choices' }).locator('button');
    this.console = page.getByRole('log');
    this.story = page.getByRole('article', { name: 'The story' });
    this.heroes = page.getByRole('group', { name: 'The party' }).locator('button');
  }

  static async open(app: DesktopApp, { setup, seed }: Run): Promise<AdventurePage> {
    const { id } = await app.call('matches.create', {
      game: 'adventure',
      name: 'Run',
      setup,
      seed,
    });
    await app.page.evaluate((hash) => (location.hash = hash), `#/match/adventure/${id}`);
    const adventure = new AdventurePage(app.page);
    await expect(adventure.choices.first()).toBeVisible();
    return adventure;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press({ view, option, target }: Step): Promise<void> {
    await this.#untilAnswered(async () => {
      await this.page.keyboard.press(view.victory ? 'Enter' : String((option + 1) % 10));
      if (target !== null) await this.page.keyboard.press(String(target + 1));
    });
  }

  /** Targets are clicked where they stand: a monster in the picture, a hero in the row. */
  async click({ view, option, target }: Step): Promise<void> {
    await this.#untilAnswered(async () => {
      await (view.victory ? this.button('Continue') : this.choices.nth(option)).click();
      if (target === null) return;
      const { id, name } = view.options[option]!.targets[target]!;
      const hero = view.heroes.findIndex((other) => other.id === id);
      await (hero < 0 ? this.button(`Aim at ${name}`) : this.heroes.nth(hero)).click();
    });
  }

  /** How far the console is from its newest line, in pixels. */
  scrolledBack(): Promise<number> {
    return this.console.evaluate((log) =>
      Math.floor(Math.abs(log.scrollHeight - log.clientHeight - log.scrollTop)),
    );
  }

  /** Every input adds to the console. */
  async #untilAnswered(act: () => Promise<void>): Promise<void> {
    const lines = await this.page.evaluate(() => document.querySelectorAll('[role=log] p').length);
    await act();
    await this.page.waitForFunction(
      (before) => document.querySelectorAll('[role=log] p').length > before,
      lines,
      { polling: 5, timeout: 20_000 },
    );
  }
}
