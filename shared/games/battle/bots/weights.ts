/** What a bot cares about. Every value is measured in points of damage to the boss. */
export interface Weights {
  /** The worth of one tick of a hero's time. */
  tempo: number;
  /** Scales the worth of the party's health. */
  caution: number;
  /** How many HP more a hero's last one counts for. */
  lastHp: number;
  /** What spending a bead gives up, and what drawing one gains. */
  spentBead: number;
  drawnBead: number;
  /** What using up a consumable gives up. */
  spentItem: number;
  /** What each tile still to be walked before an attack costs. */
  approach: number;
  /** The share of a wind-up's harm that is feared before it has begun. */
  windupFear: number;
  /** How many of a minion's turns its defeat is taken to save. */
  minionTurns: number;
  /** The worth of ending an aura. */
  aura: number;
  /** The worth of a monster that an action brings into the fight. */
  summoned: number;
  /** The HP that a protection is worth which waits until it is needed. */
  keptProtection: number;
  /** Scales the worth of healing. */
  healing: number;
  /** The worth of each tile between the hero and the boss. */
  distanceKept: number;
  /** The same in a party that all shoots, where nobody is there to hold the boss off. */
  distanceKeptByArchers: number;
  /** Without this it assumes that every draw comes from a full bag. */
  countsBeads: boolean;
  /** It goes by printed numbers where it can, and passes over parts, sides and triggers. */
  isHasty: boolean;
}

export const TACTICAL: Weights = {
  tempo: 0.3,
  caution: 3,
  lastHp: 1.5,
  spentBead: 0.2,
  drawnBead: 1,
  spentItem: 0.3,
  approach: 0.1,
  windupFear: 0.09,
  minionTurns: 1.5,
  aura: 4,
  summoned: 2,
  keptProtection: 0.5,
  healing: 1,
  distanceKept: 0,
  distanceKeptByArchers: 0.08,
  countsBeads: true,
  isHasty: false,
};
