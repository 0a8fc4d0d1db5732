// `npm run check:browsers` and `npm run check:windows` run their files in tests/platforms.
import { ensureBuilt, ensureInstalled, giveUp, runTool } from './bootstrap.js';
import { DISPLAY_NEEDS, ensurePackages, PLATFORM_NEEDS, XVFB } from './system-packages.js';

const [name = '', ...options] = process.argv.slice(2);
if (process.platform !== 'linux') giveUp('This check runs on Linux.');

ensureInstalled();
ensureBuilt();
ensurePackages({ ...DISPLAY_NEEDS, ...PLATFORM_NEEDS[name] });
const vitest = ['vitest', 'run', '--config', 'tests/platforms/vitest.config.ts'];
process.exitCode = runTool([...XVFB, ...vitest, `${name}.check`, ...options]) ? 0 : 1;
