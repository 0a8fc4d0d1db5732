import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { findModule } from '#electron/host/catalog';
import { playAgain } from '#tests/support/goldens';

const FOLDER = join(import.meta.dirname, '../goldens');
const LOGS = globSync('**/*.log', { cwd: FOLDER }).sort();
const read = (path) => readFileSync(join(FOLDER, path), 'utf8');

/** Each log is played over the content that lies beside it, never today's. */
function open(path) {
  const log = read(path).trimEnd().split('\n');
  const module = findModule(JSON.parse(log[0]).game);
  const content = JSON.parse(read(join(dirname(path), 'content.json')));
  return { log, module, content };
}

const build = (module, content) => module.create(module.contentSchema.parse(content));

test.each(LOGS)('%s plays as it was recorded', (path) => {
  const { log, module, content } = open(path);
  const again = playAgain(build(module, content), log);
  // Only the first difference is shown, since all that follows it differs too.
  const at = log.findIndex((line, index) => line !== again[index]);
  if (at >= 0) expect(again[at], `line ${at + 1}`).toBe(log[at]);
  expect(again).toHaveLength(log.length);
});

test('a golden notices a change of one number in its content', () => {
  const { log, module, content } = open(join('0.1.0', 'battle', 'stone-guardian-4.log'));
  content.monsters.find(({ id }) => id === 'stone-guardian').stats.armor += 1;
  expect(playAgain(build(module, content), log)).not.toEqual(log);
});
