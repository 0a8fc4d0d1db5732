import { ICON_BOX } from '#shared/print/drawing';
import { PUPPET_SIZE, puppetSvg, type Puppet } from '#shared/print/puppet';
import type { MonsterMachine } from '../../content/machine';
import type { Monster } from '../../state';
import { GUARDIAN } from './guardian';
import { KEEP } from './keep';
import { ORACLE } from './oracle';
import { SPIDER } from './spider';
import { WYRM } from './wyrm';

/** A large monster with one of these icons stands as a figure. */
export const FIGURES: ReadonlyMap<string, Puppet> = new Map([
  ['golem-head', GUARDIAN],
  ['spider-face', SPIDER],
  ['spiked-dragon-head', WYRM],
  ['castle', KEEP],
  ['duality-mask', ORACLE],
]);

/** What a figure's limbs may depend on. The board adds `away` while it faces north. */
export function traitsOf({ conditions, parts = {} }: Monster): string[] {
  const broken = Object.keys(parts).filter((id) => parts[id] === 0);
  return [...conditions.map(({ id }) => id), ...broken.map((id) => `broken ${id}`)];
}

const symbolOf = (icon: string): string => `figure-${icon}`;

/** The figures as icons, for print. */
export function figureSymbols(): Record<string, string> {
  const place = `translate(${ICON_BOX / 2} ${ICON_BOX - 6}) scale(${(ICON_BOX - 12) / PUPPET_SIZE})`;
  return Object.fromEntries(
    [...FIGURES].map(([icon, puppet]) => [
      symbolOf(icon),
      `<g transform="${place}">${puppetSvg(puppet, icon)}</g>`,
    ]),
  );
}

/** The symbol of its figure if it has one, or else its icon. */
export function printedIconOf({ icon, definition: { size = 1 } }: MonsterMachine): string {
  return size > 1 && FIGURES.has(icon) ? symbolOf(icon) : icon;
}
