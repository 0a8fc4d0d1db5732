import { cpSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { models } from '#electron/host/catalog';
import { shippedWith } from '#electron/host/content';
import { OUT, ROOT } from '#tests/support/build';
import { shippedContent } from '#tests/support/content';
import { scratchFolder } from '#tests/support/hosts';

test('the build holds each game’s content as its files give it', () => {
  for (const model of models) {
    const [file] = globSync(`${model.game}-${'?'.repeat(16)}.json`, { cwd: join(OUT, 'main') });
    const compiled = JSON.parse(readFileSync(join(OUT, 'main', file), 'utf8'));
    expect(compiled.content).toEqual(shippedContent(model));
  }
});

test('an edit of the shipped files shows without a build', () => {
  const scratch = scratchFolder();
  cpSync(join(ROOT, 'data/kingdoms'), scratch.path('kingdoms'), { recursive: true });
  const turns = () => shippedWith(kingdomsModel, scratch.root).content.rulesets[0].turns;
  expect(turns()).toBe(5);
  const rules = readFileSync(scratch.path('kingdoms/rules.yaml'), 'utf8');
  scratch.write('kingdoms/rules.yaml', rules.replace('turns: 5', 'turns: 4'));
  expect(turns()).toBe(4);
});
