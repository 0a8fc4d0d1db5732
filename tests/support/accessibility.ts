import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

declare global {
  interface Window {
    axe?: typeof axe;
  }
}

/** Runs in the page. Only contrast depends on the theme, so the other theme gets that rule alone. */
async function seriousProblems(): Promise<string[]> {
  const { dataset } = document.documentElement;
  const before = { theme: dataset.theme ?? 'dark', motion: dataset.motion ?? 'full' };
  const problems: string[] = [];
  // The rules that run by default, without those that only ever find lesser problems.
  const rules = window.axe!._audit.rules.flatMap(({ id, enabled, impact, tags }) => {
    const isDefault = enabled && !tags.includes('experimental') && !tags.includes('deprecated');
    return isDefault && impact !== 'minor' && impact !== 'moderate' ? id : [];
  });
  // The layout is judged with its fonts, and once it has been drawn.
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  // Colours are judged at rest, not half-way through a fade.
  dataset.motion = 'reduced';
  for (const theme of [before.theme, before.theme === 'dark' ? 'light' : 'dark']) {
    dataset.theme = theme;
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await window.axe!.run({
      resultTypes: ['violations'],
      preload: false,
      runOnly: theme === before.theme ? rules : ['color-contrast', 'link-in-text-block'],
      selectors: false,
    });
    for (const { id, impact, nodes } of violations) {
      if (impact !== 'serious' && impact !== 'critical') continue;
      for (const { html, failureSummary = '' } of nodes) {
        problems.push(
          `${theme}, ${id}: ${html.slice(0, 200)} ${failureSummary}`.replace(/\s+/g, ' '),
        );
      }
    }
  }
  dataset.theme = before.theme;
  // Reading a style settles the colours, so that they do not fade back.
  void getComputedStyle(document.body).color;
  dataset.motion = before.motion;
  return problems;
}

/** axe finds no serious or critical problem with what is on show, in either theme. */
export async function expectAccessible(page: Page): Promise<void> {
  // The content security policy forbids a script element, but not the debugger's own scripts.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  expect
    .soft(await page.evaluate(seriousProblems), `axe at ${new URL(page.url()).hash}`)
    .toEqual([]);
}
