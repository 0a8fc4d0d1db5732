import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI_ENTRY } from '#tests/support/build';

const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { writeFileSync } from 'node:fs';
  process.on('exit', () => writeFileSync('peak', String(process.resourceUsage().maxRSS)));`)}`;

/** `export battle` with `pack.json` of these files, in a process of its own: a peak cannot be reset. */
export function measureExport(files: Record<string, string | Uint8Array>, options: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'beadwheel-cards-'));
  try {
    for (const [name, data] of Object.entries(files)) writeFileSync(join(cwd, name), data);
    const order = 'export battle --out out --data data --pack pack.json'.split(' ');
    const command = ['--import', REPORT_PEAK, CLI_ENTRY, ...order, ...options];
    const began = performance.now();
    execFileSync(process.execPath, command, { cwd, stdio: 'pipe' });
    return {
      seconds: (performance.now() - began) / 1000,
      megabytes: Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024,
      pictures: globSync('out/**/*.png', { cwd }).length,
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
