/** What a bot cares about. Every value is measured in points of damage to the boss. */
export interface Temperament {
  /** The worth of one tick of a hero's time. */
  tempo: number;
  /** Scales the worth of the party's health. */
  caution: number;
  /** How many HP more a hero's last one counts for. */
  lastBreath: number;
  /** What spending a bead gives up, and what drawing one gains. */
  spentBead: number;
  drawnBead: number;
  /** What using up a consumable gives up. */
  spentItem: number;
  /** What each tile still to be walked before an attack costs. */
  approach: number;
  /** The share of a wind-up's harm that is feared before it has begun. */
  dread: number;
  /** How many of a minion's turns its defeat is taken to save. */
  minionTurns: number;
  /** The worth of ending an aura. */
  aura: number;
  /** Scales the worth of healing. */
  healing: number;
  /** The worth of each tile between the hero and the boss. */
  aloofness: number;
  /** The same in a party that all shoots, where nobody is there to hold the boss off. */
  skirmishing: number;
  /** Without this it reckons every draw to come from a full bag. */
  countsBeads: boolean;
}

export const TACTICAL: Temperament = {
  tempo: 0.3,
  caution: 3,
  lastBreath: 1.5,
  spentBead: 0.2,
  drawnBead: 1,
  spentItem: 0.3,
  approach: 0.1,
  dread: 0.09,
  minionTurns: 1.5,
  aura: 4,
  healing: 1,
  aloofness: 0,
  skirmishing: 0.08,
  countsBeads: true,
};
