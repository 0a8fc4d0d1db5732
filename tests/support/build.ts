import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
/** The build under test. `BEADWHEEL_OUT` picks another than `out`. */
export const OUT = resolve(ROOT, process.env.BEADWHEEL_OUT ?? 'out');
export const MAIN_ENTRY = join(OUT, 'main', 'index.js');
export const CLI_ENTRY = join(OUT, 'main', 'cli.js');
