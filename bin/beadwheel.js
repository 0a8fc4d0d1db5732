#!/usr/bin/env node
// Runs the built command line, under Node 24 even when an older Node started it.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isRecentNode, recentNode } from '../scripts/node-24.js';

const self = fileURLToPath(import.meta.url);
const cli = resolve(self, '../..', process.env.BEADWHEEL_OUT ?? 'out', 'main', 'cli.js');

if (!existsSync(cli)) {
  console.error('Beadwheel is not built yet. Run `npm start` or `npm run build` in its folder.');
  process.exitCode = 1;
} else if (isRecentNode) {
  // If the launcher is killed outright, nothing may stay behind and hold the data folder.
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  process.channel?.unref();
  await import(pathToFileURL(cli).href);
} else {
  const child = spawn(recentNode(), [self, ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  process.on('SIGINT', () => child.kill('SIGINT')).on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('exit', (status, signal) => {
    process.exit(signal ? 128 + constants.signals[signal] : status);
  });
}
