import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { ensureElectron, sandboxArguments } from '../../scripts/electron-runtime.js';
import { builtFile, dataFolder } from '../host/locations';
import { EXIT } from './output';
import type { GlobalOptions } from './session';

/** Opens the app's window or, where none can open, serves the same app to a browser. */
export async function openApp(options: GlobalOptions): Promise<void> {
  const obstacle = await runWindow(options);
  if (!obstacle) return;
  console.error(`${obstacle}, so Beadwheel is served to your browser instead.`);
  const { serve } = await import('./serving');
  await serve(options);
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
  const child = spawn(runtime.executable, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });

  let started = false;
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    started ||= text.trim() !== '';
    process.stderr.write(text);
  });
  const stop = (): void => void child.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const status = await new Promise((end) => child.on('exit', end).on('error', end));
  process.off('SIGINT', stop).off('SIGTERM', stop);
  child.stdout.destroy();

  if (status === 0 || child.killed) return null;
  if (!started) return 'Electron did not start on this machine';
  process.exitCode = EXIT.problems;
  return null;
}
