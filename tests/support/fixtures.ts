import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hostname } from 'node:os';
import { test as base, chromium, expect, type Browser, type Page } from '@playwright/test';
import { GUEST_MESSAGE } from '#shared/protocol/wire';
import { findChromium } from '#scripts/chromium.js';
import { appCommand, DesktopApp, type Size } from './electron';
import { QUIET_SETTINGS } from './fight-page';
import { GuestPage } from './guest-page';
import { collectErrors } from './page-errors';
import { Scratch } from './scratch';
import { Served } from './serve';

interface LaunchOptions {
  /** Content files by name, loaded with `--pack`. */
  packs?: Record<string, string>;
  size?: Size;
}

type AppOptions = LaunchOptions & { packaged?: string; entry?: string };

export interface BrowserApp {
  page: Page;
  server: Served;
  /** Errors of the page. A test that ends with any fails. */
  errors: string[];
}

interface Fixtures {
  scratch: Scratch;
  /** Opens the app in Electron, on an empty data folder. */
  launchApp(options?: AppOptions): Promise<DesktopApp>;
  /** The app as `launchApp` opens it by default. */
  app: DesktopApp;
  /** Starts `beadwheel serve` and opens its address in Chromium. */
  launchBrowser(options?: LaunchOptions & { hasTouch?: boolean }): Promise<BrowserApp>;
  /** Opens a table's address on a device of its own, with animations, sound and hints off. */
  launchGuest(address: string, options?: { size?: Size; hasTouch?: boolean }): Promise<GuestPage>;
}

const DEFAULT_SIZE: Size = { width: 1280, height: 720 };

const SWITCHES = [
  // Without a graphics card, each frame of an animation costs much of a core.
  '--disable-gpu',
  '--force-prefers-reduced-motion',
  // A test's processes end before the costliest compiler has paid for itself.
  '--js-flags=--no-turbofan --single-threaded',
];
// An open editor simulates all the while, which would leave the other tests no time.
process.env.BEADWHEEL_WORKERS = '1';

/** Chromium maps this name to loopback. Unlike `localhost`, it is no secure context. */
const PLAIN_NAME = 'beadwheel.test';
/** Likewise. The desktop app answers to this one. */
const MACHINE_NAME = `${hostname()}.local`.toLowerCase();
const CHROMIUM_ARGUMENTS = [
  `--host-resolver-rules=MAP ${PLAIN_NAME} 127.0.0.1, MAP ${MACHINE_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  '--no-proxy-server',
  '--disable-quic',
  ...SWITCHES,
];

function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chromium, or name it in BEADWHEEL_CHROMIUM.');
  return chromium.launch({ executablePath, args: CHROMIUM_ARGUMENTS });
}

function appIn(scratch: Scratch, folder: string, options: AppOptions = {}): DesktopApp {
  const { packs, size = DEFAULT_SIZE, packaged, entry } = options;
  const data = scratch.path(folder);
  const args = ['--data', data, ...scratch.packArguments(packs), ...SWITCHES];
  return new DesktopApp(data, appCommand(args, packaged, entry), size);
}

export const test = base.extend<Fixtures, { display: void }>({
  // Windows on one display share its keyboard focus, so on Linux each worker has its own.
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      if (process.platform !== 'linux') return use();
      const server = spawn('Xvfb', '-displayfd 1 -nolisten tcp -screen 0 2560x1440x24'.split(' '));
      process.env.DISPLAY = `:${String(await once(server.stdout, 'data')).trim()}`;
      await use();
      server.kill();
    },
    { scope: 'worker', auto: true },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async scratch({}, use) {
    const scratch = new Scratch();
    await use(scratch);
    scratch.remove();
  },

  async launchApp({ scratch }, use) {
    const apps: DesktopApp[] = [];
    await use(async (options) => {
      const app = appIn(scratch, `app-${apps.length}`, options);
      apps.push(app);
      await app.start();
      return app;
    });
    for (const app of apps) await app.quit();
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },

  async app({ launchApp }, use) {
    await use(await launchApp());
  },

  async launchBrowser({ scratch }, use) {
    const browser = await launchChromium();
    const servers: Served[] = [];
    const errors: string[] = [];
    await use(async ({ packs, size = DEFAULT_SIZE, hasTouch } = {}) => {
      const data = scratch.path(`served-${servers.length}`);
      const args = ['--data', data, '--allow-host', PLAIN_NAME, ...scratch.packArguments(packs)];
      const server = new Served(args);
      servers.push(server);
      await server.start();
      const page = await (
        await browser.newContext({ viewport: size, hasTouch, reducedMotion: null })
      ).newPage();
      collectErrors(page, errors);
      await page.goto(server.url.replace('127.0.0.1', PLAIN_NAME));
      return { page, server, errors };
    });
    await browser.close();
    for (const server of servers) await server.kill();
    expect(errors).toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async launchGuest({}, use) {
    const browser = await launchChromium();
    const errors: string[] = [];
    await use(async (address, { size = DEFAULT_SIZE, hasTouch } = {}) => {
      const context = await browser.newContext({
        viewport: size,
        hasTouch,
        isMobile: hasTouch,
        reducedMotion: null,
      });
      await context.addInitScript((settings) => {
        localStorage['beadwheel.settings'] ??= JSON.stringify(settings);
      }, QUIET_SETTINGS);
      const page = await context.newPage();
      collectErrors(page, errors);
      // A guest's page must never ask for what only the owner may have.
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => {
          if (payload.includes(GUEST_MESSAGE)) errors.push(String(payload));
        }),
      );
      await page.goto(address.replace('127.0.0.1', MACHINE_NAME));
      return new GuestPage(page);
    });
    await browser.close();
    expect(errors).toEqual([]);
  },
});

/** One app for all the tests of a file, where none depends on what another has saved. */
export function sharedApp(options: LaunchOptions): () => DesktopApp {
  let [scratch, app]: [Scratch?, DesktopApp?] = [];
  test.beforeAll(async () => {
    scratch = new Scratch();
    app = appIn(scratch, 'app', options);
    await app.start();
  });
  test.afterEach(async () => {
    await app.resize(options.size ?? DEFAULT_SIZE);
    expect(app.errors.splice(0)).toEqual([]);
  });
  test.afterAll(async () => {
    await app.quit();
    scratch.remove();
  });
  return () => app;
}

export { expect };
