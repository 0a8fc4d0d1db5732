import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const PAGES = globSync(['README.md', 'docs/**/*.md'], { cwd: ROOT });

const proseOf = (file) => readFileSync(join(ROOT, file), 'utf8').replace(/```.*?```/gs, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Links and pictures, but not web addresses. */
function linksOf(page, text = proseOf(page)) {
  const links = text.replace(/`[^`\n]*`/g, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g);
  return [...links].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

const isBroken = ({ file, anchor }) =>
  !existsSync(join(ROOT, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));

test.each(PAGES)('every link and picture in %s resolves', (page) => {
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('the check notices a missing page, picture or heading', () => {
  const text = '[a](gone.md) ![b](gone.jpg) [c](#gone) [d](docs/README.md#gone) [e](#limits)';
  expect(linksOf('README.md', text).map(isBroken)).toEqual([true, true, true, true, false]);
});

test('the index lists every page, and every picture is shown', () => {
  const linkedFrom = (pages) => pages.flatMap((page) => linksOf(page).map(({ file }) => file));
  const index = join('docs', 'README.md');
  const [listed, shown] = [linkedFrom([index]), linkedFrom(PAGES)];
  const pictures = globSync('docs/pictures/**/*.*', { cwd: ROOT });
  expect(PAGES.filter((page) => page !== index && !listed.includes(page))).toEqual([]);
  expect(pictures.filter((picture) => !shown.includes(picture))).toEqual([]);
});
