import { join, resolve } from 'node:path';
import { packageRoot } from '#electron/storage/locations';

/** Searched for, since the benchmarks run this file from a bundle inside the build. */
export const ROOT = packageRoot();
/** The build under test. `BEADWHEEL_OUT` picks another than `out`. */
export const OUT = resolve(ROOT, process.env.BEADWHEEL_OUT ?? 'out');
export const MAIN_ENTRY = join(OUT, 'main', 'index.js');
export const CLI_ENTRY = join(OUT, 'main', 'cli.js');
