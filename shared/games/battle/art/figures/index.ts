import type { Puppet } from '#shared/print/puppet';
import { GUARDIAN } from './guardian';
import { KEEP } from './keep';
import { ORACLE } from './oracle';
import { SPIDER } from './spider';
import { WYRM } from './wyrm';

/**
 * A large monster with one of these icons stands as a figure. Its traits are its conditions,
 * `broken PART` for each broken part, and `away` while it faces north.
 */
export const FIGURES: ReadonlyMap<string, Puppet> = new Map([
  ['golem-head', GUARDIAN],
  ['spider-face', SPIDER],
  ['spiked-dragon-head', WYRM],
  ['castle', KEEP],
  ['duality-mask', ORACLE],
]);
