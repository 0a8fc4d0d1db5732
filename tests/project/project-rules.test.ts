import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from '#tests/support/build';
import { scratchFolder } from '#tests/support/hosts';
import { RunningProcess } from '#tests/support/running-process';

test('lint keeps DOM, Node, clocks and Math.random out of shared/', async () => {
  const banned = ['document', 'process', 'setTimeout', 'performance', 'Date.now', 'Math.random'];
  const source = banned.map((name, index) => `export const a${index} = ${name};`).join('\n');
  const linesRefusedIn = async (path) => {
    const [result] = await new ESLint({ cwd: ROOT }).lintText(source, {
      filePath: join(ROOT, path),
    });
    return result.messages.map((message) => message.line);
  };
  expect(await linesRefusedIn('shared/kernel/sample.ts')).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await linesRefusedIn('electron/host/sample.ts')).toEqual([]);
});

test('each import rule refuses what it is meant to', async () => {
  const breaches = {
    'kernel-stands-alone': ['shared/kernel/a.ts', '../tabletop/leaf'],
    'tabletop-needs-only-the-kernel': ['shared/tabletop/a.ts', '../games/two/leaf'],
    'content-needs-only-the-basics': ['shared/content/a.ts', '../print/leaf'],
    'the-platform-needs-only-itself': ['shared/print/a.ts', '../games/catalog'],
    'rules-need-no-catalog': ['shared/games/one/b.ts', '../catalog'],
    'only-catalogs-import-games': ['electron/host/d.ts', '../../shared/games/two/leaf'],
    'games-keep-apart': ['renderer/games/one/a.ts', '../../../shared/games/two/leaf'],
    'main-needs-no-screens': ['electron/main/a.ts', '../../renderer/app/a'],
    'shared-needs-only-shared': ['shared/formats/a.ts', '../../electron/main/leaf'],
    'services-run-without-windows': ['electron/host/a.ts', '../main/leaf'],
    'screens-need-only-shared': ['renderer/app/a.ts', '../../electron/main/leaf'],
    'electron-stays-in-its-place': ['electron/host/b.ts', 'electron'],
    'better-sqlite3-stays-in-its-place': ['electron/host/c.ts', 'better-sqlite3'],
    'konva-stays-in-its-place': ['renderer/app/B.svelte', 'konva'],
    'no-node-in-shared-or-screens': ['shared/formats/b.ts', 'node:fs'],
    'no-cycles': ['shared/formats/c.ts', './c'],
  };
  const scratch = scratchFolder();
  scratch.write('tsconfig.json', '{}');
  for (const folder of ['shared/tabletop', 'shared/print', 'shared/games/two', 'electron/main']) {
    scratch.write(`${folder}/leaf.ts`, 'export {};');
  }
  scratch.write('shared/games/catalog.ts', "import './two/leaf';");
  for (const [file, target] of Object.values(breaches)) {
    const line = `import '${target}';`;
    scratch.write(file, file.endsWith('.svelte') ? `<script lang="ts">${line}</script>` : line);
  }
  const tool = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [tool, '.', '--config', join(ROOT, '.dependency-cruiser.js'), '-T', 'json'];
  const cruise = new RunningProcess(process.execPath, args, { cwd: scratch.root });
  await cruise.ended;
  const found = JSON.parse(cruise.stdout).summary.violations.map((v) => `${v.rule.name} ${v.from}`);
  for (const [rule, [file]] of Object.entries(breaches)) expect(found).toContain(`${rule} ${file}`);
  expect(found.filter((line) => line.endsWith('catalog.ts'))).toEqual([]);
});

test('the lock file names no registry, so it installs from any', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
