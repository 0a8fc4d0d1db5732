// Rules of the source tree that dependency-cruiser cannot state. Each takes the files' text by
// path, and returns a line for each breach.
import { posix } from 'node:path';

export type Sources = Map<string, string>;

const IMPORT = /(?:from|import)\s*\(?\s*['"]([.#][^'"?\n]*)/g;
const COMMENT = /\/\*[^]*?\*\/|(?<!\S)\/\/.*|<!--[^]*?-->/g;
const CATALOG = /^\w+\/games\/catalog\.ts$/;
const IN_A_GAME = /^\w+\/games\/[^/]+\//;
const RELEASED_NAMES = 'shared/protocol/released-names.ts';

function importsOf(sources: Sources): [file: string, specifier: string][] {
  return [...sources].flatMap(([file, text]) =>
    [...text.matchAll(IMPORT)].map(([, specifier]): [string, string] => [file, specifier]),
  );
}

export function deepImports(sources: Sources): string[] {
  return importsOf(sources)
    .filter(([, specifier]) => specifier.startsWith('../../..'))
    .map(([file, specifier]) => `${file} imports ${specifier}`);
}

/** An id counts as a string, as a part of a route or command, and as a key or property. */
export function gameIdsInPlatform(sources: Sources, ids: string[]): string[] {
  const any = `(?:${ids.join('|')})`;
  const pattern = new RegExp(`(?<=['"\`/.-])${any}(?=[^\\w ])|(?<=^\\s*|[{,] )${any}\\??:`, 'gm');
  return [...sources]
    .filter(([file]) => !IN_A_GAME.test(file) && !CATALOG.test(file) && file !== RELEASED_NAMES)
    .flatMap(([file, text]) => {
      const found = new Set(text.replace(COMMENT, '').match(pattern));
      return [...found].map((id) => `${file} holds ${id}`);
    });
}

/**
 * Each import between two entries of one folder, where the second also leads back to the first.
 * A loose file is an entry too. Imports of a catalog are how the platform finds games, and are exempt.
 */
export function folderCycles(sources: Sources): string[] {
  const edges = new Map<string, Map<string, string>>();
  for (const [file, specifier] of importsOf(sources)) {
    const path = specifier.startsWith('#')
      ? specifier.slice(1)
      : posix.join(posix.dirname(file), specifier);
    const target = [path, `${path}.ts`, posix.join(path, 'index.ts')].find((one) =>
      sources.has(one),
    );
    if (!target || target === file || CATALOG.test(target)) continue;
    const depth = file.split('/').findIndex((part, at) => part !== target.split('/')[at]) + 1;
    const [from, to] = [file, target].map((one) => one.split('/').slice(0, depth).join('/'));
    edges.set(from, (edges.get(from) ?? new Map()).set(to, `${file} imports ${target}`));
  }
  const leadsTo = (start: string, goal: string): boolean => {
    const reached = new Set([start]);
    for (const one of reached) for (const next of edges.get(one)?.keys() ?? []) reached.add(next);
    return reached.has(goal);
  };
  return [...edges].flatMap(([from, targets]) =>
    [...targets].filter(([to]) => leadsTo(to, from)).map(([, example]) => example),
  );
}

/** `tests/conformance/ID.test.ts` must run the suite, for each kind of match. */
export function withoutConformance(sources: Sources, ids: string[]): string[] {
  const textOf = (id: string) => sources.get(`tests/conformance/${id}.test.ts`) ?? '';
  return ids.filter((id) => !textOf(id).replace(COMMENT, '').includes('testConformance('));
}
