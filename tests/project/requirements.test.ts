import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** How many requirements each section has, from section 1. */
const SECTIONS = [6, 7, 7, 8, 12, 10, 6, 10, 12, 4, 4, 3, 5, 9, 10, 10];
const IDS = SECTIONS.flatMap((count, section) =>
  Array.from({ length: count }, (_, index) => `FR-${section + 1}.${index + 1}`),
);
/** The title of a test. One that is skipped on every system shows nothing, so it has none. */
const TITLE = /(?:^\s*test|^\s*test\.(?:each|skipIf)\(.*\)|^\s*\]\))\(\s*(['"])((?:(?!\1).)+)\1,/gm;

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

function titlesIn(path) {
  if (!existsSync(inProject(path))) return [];
  return [...readFileSync(inProject(path), 'utf8').matchAll(TITLE)].map((match) => match[2]);
}

function faultsOf(page) {
  const entries = page.split(/^(?=- )/m).slice(1);
  const names = entries.map((entry) => /^- (?:\*\*(FR-[\d.]+)|(.*))/.exec(entry).findLast(Boolean));
  const listed = names.filter((name) => name.startsWith('FR-'));
  const faults = [
    ...IDS.filter((id) => !listed.includes(id)).map((id) => `${id} is missing`),
    ...listed
      .filter((id, index) => !IDS.includes(id) || listed.indexOf(id) < index)
      .map((id) => `${id} is unknown or listed twice`),
  ];
  entries.forEach((entry, index) => {
    const cited = [...entry.matchAll(/^ {2}- (?:`(.+?)`: )?(.+)$/gm)];
    if (cited.length === 0) faults.push(`${names[index]} names no test`);
    for (const [, file, title] of cited) {
      if (titlesIn(`tests/${file}`).includes(title)) continue;
      faults.push(`${names[index]}: tests/${file} has no test "${title}"`);
    }
  });
  return faults;
}

const page = readFileSync(inProject('docs/requirements.md'), 'utf8');

test('each of the 123 requirements, and each feature, names tests that exist', () => {
  expect(IDS).toHaveLength(123);
  expect(faultsOf(page)).toEqual([]);
});

test.each([
  ['a missing requirement', /^- \*\*FR-1\.2\*\*.*\n/m, '', /FR-1.2 is missing/],
  ['a renamed test', /^( {2}- `.*)$/m, '$1 now', /FR-1.1: .* has no test/],
  ['a moved file', /^ {2}- `/m, '  - `old/', /FR-1.1: tests\/old/],
  ['a requirement without a test', /(^ {2}- .*\n)+/m, '', /FR-1.1 names no test/],
  ['a feature without a test', /$/, '- Telepathy.', /Telepathy. names no test/],
])('the check notices %s', (_fault, pattern, replacement, fault) => {
  expect(faultsOf(page.replace(pattern, replacement))).toContainEqual(expect.stringMatching(fault));
});
