import { battlePrint } from '#shared/games/battle/print';
import { CALIBRATION } from './calibration';
import type { ComponentPlan, PrintSpec, PictureSizes } from './spec';
import { kingdomsPrint } from '#shared/games/kingdoms/print';
import type { Component } from './model';
import type { Order } from './order';

export * from './drawing';
export type * from './spec';
export * from './markdown';
export * from './model';
export * from './order';
export * from './paper';

export const PRINT_SPECS: PrintSpec[] = [battlePrint, kingdomsPrint];

export function printSpecOf(game: string): PrintSpec {
  const edition = PRINT_SPECS.find((one) => one.game === game);
  if (!edition) throw new Error(`Beadwheel cannot print a game called “${game}”.`);
  return edition;
}

/** All of a game's components, or those that can print one item of this kind. */
export function componentsOnOffer(game: string, kind?: string): ComponentPlan<unknown>[] {
  const all = [...printSpecOf(game).components, CALIBRATION];
  return kind === undefined ? all : all.filter(({ kinds }) => kinds.includes(kind));
}

/** The components that are ordered, without those that turn out empty. */
export function composeOrder(
  order: Order,
  content: unknown,
  pictures: PictureSizes = {},
): Component[] {
  const subject = printSpecOf(order.game).subjectOf(content, order.only, pictures);
  return componentsOnOffer(order.game, order.only?.kind)
    .filter(({ id }) => order.components?.includes(id) ?? true)
    .map(({ id, name, sections }) => ({ id, name, sections: sections(subject, order.options) }))
    .filter(({ sections }) => sections.length > 0);
}
export { KNOWN_LETTERS, widestOf } from './letter-widths';
