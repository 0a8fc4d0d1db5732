import { safeFileName } from '#shared/content';
import type { Component } from '#shared/print';
import { cardSides } from './card-sides';
import { pngOf } from './png';
import type { Press, PrintedFile } from './press';

/** A PNG of each side of a card, and of each token and tile. A plain back comes once. */
export function* pictureFiles(press: Press, component: Component): Generator<PrintedFile, void> {
  const { id } = component;
  const png = (name: string, svg: string): PrintedFile =>
    press.file(id, `${id}/${safeFileName(name, 'png')}`, pngOf(svg));
  const plainBacks = new Set<string>();
  for (const section of component.sections) {
    if (section.type === 'cards') {
      for (const { name, front, back, hasOwnBack } of cardSides(press, section)) {
        yield png(name, front);
        if (!back || plainBacks.has(back)) continue;
        if (!hasOwnBack) plainBacks.add(back);
        yield png(`${hasOwnBack ? name : section.deck} back`, back);
      }
    } else if (section.type === 'cutouts' && section.pieces.length > 0) {
      const pages = press.typeset({ ...component, sections: [section] }, 'singles').pages();
      press.clearCache();
      for (const [at, page] of pages.entries()) {
        press.step(`${component.name} as pictures`, at / pages.length);
        yield png(section.pieces[at]!.name, page);
      }
    }
  }
}
