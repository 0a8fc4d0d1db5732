import { ensureBuilt, ensureInstalled, say } from './bootstrap.js';
import { installLine, missingPackages, WINDOW_NEEDS } from './system-packages.js';

ensureInstalled();
ensureBuilt();

const missing = missingPackages(WINDOW_NEEDS);
if (missing.length > 0 && (process.env.DISPLAY || process.env.WAYLAND_DISPLAY)) {
  say(`The window needs system libraries. On Debian or Ubuntu: ${installLine(missing)}`);
}

// npm passes a signal only to the shell in between, so stop when that shell is gone.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 1000).unref();

await import('../bin/beadwheel.js');
