import { battlePrint } from '#shared/games/battle/print';
import { CALIBRATION } from './calibration';
import type { ComponentSpec, PrintSpec, PictureSizes } from './spec';
import { kingdomsPrint } from '#shared/games/kingdoms/print';
import type { Component } from './model';
import type { PrintRequest } from './request';

export * from './drawing';
export type * from './spec';
export * from './markdown';
export * from './model';
export * from './request';
export * from './paper';

export const PRINT_SPECS: PrintSpec[] = [battlePrint, kingdomsPrint];

export function printSpecOf(game: string): PrintSpec {
  const spec = PRINT_SPECS.find((one) => one.game === game);
  if (!spec) throw new Error(`Beadwheel cannot print a game called “${game}”.`);
  return spec;
}

/** All of a game's components, or those that can print one item of this kind. */
export function componentsOf(game: string, kind?: string): ComponentSpec<unknown>[] {
  const all = [...printSpecOf(game).components, CALIBRATION];
  return kind === undefined ? all : all.filter(({ kinds }) => kinds.includes(kind));
}

/** The components that are ordered, without those that turn out empty. */
export function composeOrder(
  order: PrintRequest,
  content: unknown,
  pictures: PictureSizes = {},
): Component[] {
  const subject = printSpecOf(order.game).select(content, order.only, pictures);
  return componentsOf(order.game, order.only?.kind)
    .filter(({ id }) => order.components?.includes(id) ?? true)
    .map(({ id, name, sections }) => ({ id, name, sections: sections(subject, order.options) }))
    .filter(({ sections }) => sections.length > 0);
}
export { KNOWN_LETTERS, textWidth } from './letter-widths';
