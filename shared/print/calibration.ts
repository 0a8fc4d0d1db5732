import { INK, MUTED, type Drawing } from './drawing';
import { INCH, MILLIMETRE, type Section } from './model';
import { MAX_BACK_OFFSET, type PrintOptions } from './request';
import { cutoutPage } from './cutouts';

function ruler(
  page: Drawing,
  y: number,
  unit: string,
  step: number,
  parts: number,
  count: number,
): void {
  const left = (page.width - step * count) / 2;
  page.path(`M${left} ${y}h${step * count}`, { stroke: INK });
  for (let tick = 0; tick <= count * parts; tick++) {
    const x = left + (tick * step) / parts;
    const length = tick % parts === 0 ? 16 : tick % (parts / 2) === 0 ? 11 : 6;
    page.path(`M${x} ${y}v${length}`, { stroke: INK, width: 0.4 });
    if (tick % parts === 0) page.mark(`${tick / parts}`, x, y + 24);
  }
  page.mark(unit, page.width / 2, y - 10, { font: 'bold', size: 10 });
}

function instructions(page: Drawing, y: number, text: string): void {
  page.label(text, { x: 70, y, width: page.width - 140, height: 60 }, { size: 11 });
}

function front(options: PrintOptions): Drawing {
  const page = cutoutPage(options, 'Calibration', 'Print both sides, turning on the long edge.');
  instructions(
    page,
    50,
    'Lay a ruler on these. If they differ from it, print at 100% or “actual size”, not “fit to page”.',
  );
  ruler(page, 140, 'Centimetres', 10 * MILLIMETRE, 10, 15);
  ruler(page, 220, 'Inches', INCH, 8, 6);
  page.path(`M${page.width / 2 - 60} ${page.height / 2}h120m-60 -60v120`, {
    stroke: INK,
    width: 1,
  });
  return page;
}

function back(options: PrintOptions): Drawing {
  const page = cutoutPage(options, 'Calibration: the back', '');
  const [right, down] = options.backOffset;
  const [x, y] = [page.width / 2 + right * MILLIMETRE, page.height / 2 + down * MILLIMETRE];
  for (let mm = -MAX_BACK_OFFSET; mm <= MAX_BACK_OFFSET; mm++) {
    const reach = mm % MAX_BACK_OFFSET === 0 ? 44 : 30;
    const style = { stroke: mm === 0 ? INK : MUTED, width: mm === 0 ? 0.7 : 0.25 };
    const by = mm * MILLIMETRE;
    page.path(`M${x + by} ${y - reach}v${2 * reach}M${x - reach} ${y + by}h${2 * reach}`, style);
    if (mm % MAX_BACK_OFFSET !== 0) continue;
    const text = mm > 0 ? `+${mm}` : `${mm}`.replace('-', '−');
    page.mark(text, x + by, y - 52);
    page.mark(text, x + 54, y + by);
  }
  instructions(
    page,
    y + 70,
    `Hold this side toward you against a light. Read where the cross lies, in millimetres, and add that to the back offset. It is now ${right} to the right and ${down} down.`,
  );
  return page;
}

export function calibrationSections(options: PrintOptions): Section[] {
  const pages = [front(options), back(options)];
  return [{ type: 'cutouts', name: 'Calibration', pages, pieces: [], twoSided: true }];
}
