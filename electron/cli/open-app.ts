import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { ensureElectron, sandboxArguments } from '#scripts/electron-runtime.js';
import { builtFile, dataFolder } from '#electron/storage/locations';
import { EXIT } from './output';
import type { GlobalOptions } from './session';

const NO_SANDBOX = /SUID sandbox helper|No usable sandbox|move to new namespace/;
const LAST_WORDS_MS = 500;

/** Opens the app's window or, where none can open, serves the same app to a browser. */
export async function openApp(options: GlobalOptions): Promise<void> {
  const obstacle = await runWindow(options);
  if (!obstacle) return;
  console.error(`${obstacle}, so Beadwheel is served to your browser instead.`);
  const { serve } = await import('./serving');
  await serve(options, hasDisplay() ? openInBrowser : undefined);
}

function openInBrowser(url: string): void {
  import('open')
    .then(({ default: open }) => open(url))
    .catch((error) => console.error(`Open that address yourself. ${String(error)}`));
}

/** Where users may not make namespaces, as on Ubuntu 24.04, the sandbox needs its helper set up. */
function sandboxRemedy(folder: string): string {
  const helper = `'${join(folder, 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return `To have the window, run this once: sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`;
}

function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** Resolves once the app has closed: to null, or to why it never started. */
async function runWindow({ data, pack }: GlobalOptions): Promise<string | null> {
  if (!hasDisplay()) return 'There is no display';
  const runtime = ensureElectron((step) => console.error(step));
  if (!runtime) return 'No Electron runtime could be fetched';

  const args = [
    ...sandboxArguments(),
    builtFile('main', 'index.js'),
    `--data=${dataFolder(data)}`,
    ...pack.map((path) => `--pack=${resolve(path)}`),
  ];
  // Editors built on Electron set this in their terminals, where it would suppress the window.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(runtime.executable, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });

  let started = false;
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    started ||= text.trim() !== '';
    process.stderr.write(text);
  });
  let complaints = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    if (!started) complaints += text;
    process.stderr.write(text);
  });
  const stop = (): void => void child.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const status = await new Promise((end) => child.on('exit', end).on('error', end));
  process.off('SIGINT', stop).off('SIGTERM', stop);
  // Its last output may still be arriving, but a child process may hold the pipe open.
  await finished(child.stderr, { signal: AbortSignal.timeout(LAST_WORDS_MS) }).catch(
    () => undefined,
  );
  child.stdout.destroy();
  child.stderr.destroy();

  if (status === 0 || child.killed) return null;
  if (started) {
    process.exitCode = EXIT.problems;
    return null;
  }
  if (!NO_SANDBOX.test(complaints)) return 'Electron did not start on this machine';
  console.error(sandboxRemedy(runtime.folder));
  return 'This system does not let Electron start its sandbox';
}
