import { once } from 'node:events';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { findElectron, sandboxArguments } from '#scripts/electron-runtime.js';
import type { MenuCommand, Method, Params, Results } from '#shared/protocol';
import { MAIN_ENTRY } from './build';
import { collectErrors } from './page-errors';

export interface Size {
  width: number;
  height: number;
}

/** The command that starts the built app, or a packaged one. */
export function appCommand(
  args: string[],
  packaged?: string,
  entry = MAIN_ENTRY,
): [string, string[]] {
  if (packaged) return [packaged, [...sandboxArguments(), ...args]];
  const runtime = findElectron();
  if (!runtime) throw new Error('There is no Electron runtime. `npm test` fetches one.');
  return [runtime.executable, [...sandboxArguments(), entry, ...args]];
}

/** The real app in a real window. `page` and `electron` are new after each start. */
export class DesktopApp {
  electron!: ElectronApplication;
  page!: Page;
  /** Errors of its pages. A test that ends with any fails. */
  readonly errors: string[] = [];
  private running = false;

  constructor(
    readonly data: string,
    private readonly command: [string, string[]],
    private size: Size,
  ) {}

  async start(): Promise<Page> {
    const [executablePath, args] = this.command;
    // Tables that a test shares stay on this machine.
    const env = { ...process.env, BEADWHEEL_SHARE_HOST: '127.0.0.1,localhost' };
    this.electron = await _electron.launch({ executablePath, args, env, colorScheme: null });
    this.running = true;
    this.page = await this.electron.firstWindow();
    // Playwright would report no wish for reduced motion, whatever the app's switches say.
    const followSwitches = (page: Page) => page.emulateMedia({ reducedMotion: null });
    this.electron.on('window', (page) => followSwitches(page).catch(() => {}));
    await followSwitches(this.page);
    // Playwright starts to catch pickers a moment after it is asked, and a menu is quicker than that.
    this.page.on('filechooser', () => undefined);
    collectErrors(this.page, this.errors);
    await this.page.waitForURL(/^beadwheel:/);
    await this.resize(this.size);
    return this.page;
  }

  async quit(): Promise<void> {
    if (this.running) await this.electron.close();
    this.running = false;
  }

  /** Ends the process with SIGKILL: it gets no chance to save. */
  async kill(): Promise<void> {
    const child = this.electron.process();
    child.kill('SIGKILL');
    await once(child, 'exit');
    this.running = false;
  }

  /** Quits, unless it was killed, and starts again on the same data folder. */
  async restart(): Promise<Page> {
    await this.quit();
    return this.start();
  }

  /** Sets the size of the page, without the frame and the menu. */
  async resize(size: Size): Promise<void> {
    this.size = size;
    await this.electron.evaluate(async ({ BrowserWindow }, { width, height }) => {
      const [window] = BrowserWindow.getAllWindows();
      if (!window?.isVisible()) await new Promise((shown) => window?.once('show', shown));
      window?.setContentSize(width, height);
    }, size);
    await this.page.waitForFunction(
      ({ width, height }) => innerWidth === width && innerHeight === height,
      size,
    );
  }

  async menu(command: MenuCommand): Promise<void> {
    await this.electron.evaluate(async ({ Menu }, id) => {
      // The inspector may have interrupted running code, and would then lose the answer.
      await new Promise(setImmediate);
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (!item) throw new Error(`The menu has no ${id}.`);
      item.click();
    }, command);
  }

  /** Answers every save dialog with this path, or cancels it. No test can click a native one. */
  async answerSaveDialog(path: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath: filePath ?? '' });
    }, path);
  }

  /** Likewise, for the dialog that picks a file or a folder. */
  async answerOpenDialog(path: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    }, path);
  }

  /** Calls the host through the window's bridge, as a screen would. */
  async call<M extends Method>(method: M, params: Params<M>): Promise<Results[M]> {
    const json = await this.page.evaluate(
      (request) => Reflect.get(window, 'beadwheel').call(request.method, request.params),
      { method, params },
    );
    const reply = JSON.parse(json);
    if (!reply.ok) throw new Error(reply.message);
    return reply.value;
  }
}
