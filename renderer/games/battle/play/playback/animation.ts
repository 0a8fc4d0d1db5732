import type { Bead } from '#shared/games/battle';
import type { Point } from '#shared/tabletop/grid';
import type { Motion } from '#renderer/board/scene';
import type { Sound } from '#renderer/ui';

export type ResultTone = 'hit' | 'dodged' | 'guarded' | 'healed' | 'trigger' | 'plain';

/** A word or number that rises from a tile. */
export interface Popup {
  at: Point;
  tone: ResultTone;
  text: string;
  icon?: string;
  beads?: readonly Bead[];
}

/** The label above a creature during its turn: the bead it drew and its action. */
export interface Callout {
  creature: string;
  bead?: Bead;
  text?: string;
}

export interface Banner {
  eyebrow: string;
  title: string;
  icon: string;
}

/** How one event is shown. Times are milliseconds at normal speed. */
export interface EventAnimation {
  /** Delay before the next event. Motions may last longer. */
  hold: number;
  motions?: (Motion & { duration: number; delay?: number })[];
  popups?: Popup[];
  sound?: Sound;
  /** How many times the sound plays during `hold`. */
  repeats?: number;
  callout?: Callout | null;
  banner?: Banner;
}
