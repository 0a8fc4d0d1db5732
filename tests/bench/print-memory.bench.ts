import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { content } from '#tests/support/battle';
import { CLI_ENTRY } from '#tests/support/build';
import type { Measurement } from './report';

const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { writeFileSync } from 'node:fs';
  process.on('exit', () => writeFileSync('peak', String(process.resourceUsage().maxRSS)));`)}`;

/** In MB, of a whole `export` in a process of its own, since a peak cannot be reset. */
function peakFor(cards: number): number {
  const cwd = mkdtempSync(join(tmpdir(), 'beadwheel-cards-'));
  try {
    const guardian = content.monsters.find(({ id }) => id === 'stone-guardian');
    const monsters = Array.from({ length: cards - content.monsters.length }, (_, index) => ({
      ...guardian,
      id: `m${index}`,
      name: `Guardian ${index}`,
      icon: content.monsters[index % content.monsters.length].icon,
      hp: 30 + (index % 60),
    }));
    writeFileSync(join(cwd, 'pack.json'), JSON.stringify({ monsters }));
    const order = '--components monster-cards --format png --out out --data data --pack pack.json';
    const command = ['--import', REPORT_PEAK, CLI_ENTRY, 'export', 'battle', ...order.split(' ')];
    execFileSync(process.execPath, command, { cwd, stdio: 'pipe' });
    const sides = readdirSync(join(cwd, 'out', 'monster-cards')).length;
    if (sides < cards) throw new Error(`${cards} cards gave only ${sides} pictures.`);
    return Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function measure(): Measurement[] {
  const [few, many] = [50, 500].map(peakFor);
  return [
    {
      name: 'Peak memory for 500 cards as PNG, against 50',
      value: many / few,
      unit: '×',
      atMost: 1.3,
      detail: `${Math.round(many)} MB against ${Math.round(few)} MB`,
    },
  ];
}
