import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAMES, loadParts } from '#shared/games/catalog';
import { ROOT } from '#tests/support/build';
import { deepImports, folderCycles, gameIdsInPlatform, withoutConformance } from './structure';

function read(pattern: string) {
  const files = globSync(`${pattern}/**/*.{ts,js,svelte}`, { cwd: ROOT });
  return new Map(
    files.map((file) => [file.replaceAll('\\', '/'), readFileSync(join(ROOT, file), 'utf8')]),
  );
}

const tree = (files: Record<string, string>) => new Map(Object.entries(files));
const importing = (specifier: string) => `import { a } from '${specifier}';`;

describe('the source', () => {
  const source = read('{shared,electron,renderer}');
  const tests = read('tests');

  test('has no cycle between folders', () => expect(folderCycles(source)).toEqual([]));

  test('has no import that climbs three folders', () => {
    expect(deepImports(source)).toEqual([]);
    expect(deepImports(tests)).toEqual([]);
  });

  test('holds no game’s id in the platform, apart from the released names', () => {
    const ids = GAMES.map(({ id }) => id);
    expect(gameIdsInPlatform(source, ids)).toEqual([]);
  });

  test('runs the conformance suite on every game in the catalog', async () => {
    const ids = (await loadParts('rules')).flat().map(({ id }) => id);
    expect(withoutConformance(tests, ids)).toEqual([]);
  });
});

describe('the checks refuse', () => {
  test('a cycle between folders whose files form none, unless it passes through a catalog', () => {
    const files = {
      'renderer/app/a.ts': importing('../ui'),
      'renderer/app/b.ts': importing('#renderer/games/catalog'),
      'renderer/ui/index.ts': '',
      'renderer/games/catalog.ts': importing('./one/ui'),
      'renderer/games/one/ui.ts': importing('#renderer/app/a'),
    };
    expect(folderCycles(tree(files))).toEqual([]);
    const lazy = { 'renderer/ui/C.svelte': "import('#renderer/app/b')" };
    expect(folderCycles(tree({ ...files, ...lazy }))).toEqual([
      'renderer/app/a.ts imports renderer/ui/index.ts',
      'renderer/ui/C.svelte imports renderer/app/b.ts',
    ]);
  });

  test('an import that climbs three folders', () => {
    const files = { two: importing('../../a'), three: importing('../../../a') };
    expect(deepImports(tree(files))).toEqual(['three imports ../../../a']);
  });

  test.each(["game === 'chess'", "go('/chess/new')", "'new-chess'", '{ chess: 1 }', 'all.chess;'])(
    '%s in a platform file',
    (code) => {
      const places = [
        'electron/host/a.ts',
        'electron/games/chess/a.ts',
        'shared/games/catalog.ts',
        'shared/protocol/released-names.ts',
      ];
      const found = gameIdsInPlatform(new Map(places.map((file) => [file, code])), ['chess']);
      expect(found).toEqual([expect.stringContaining('electron/host/a.ts holds chess')]);
    },
  );

  test('a game that does not run the conformance suite', () => {
    const files = {
      'tests/conformance/chess.test.ts': 'testConformance(subject);',
      'tests/conformance/go.test.ts': '// testConformance(subject);',
    };
    expect(withoutConformance(tree(files), ['chess', 'go', 'ludo'])).toEqual(['go', 'ludo']);
  });
});
