import type { Condition, Ending } from '../schema';

export const ENDING_TITLES: Record<Ending, string> = {
  success: 'Adventure Success',
  failure: 'Adventure Failed',
};

export const CONDITIONS: Record<Condition, { name: string; description: string }> = {
  grappled: { name: 'Grappled', description: 'Held fast, and must roll to break free.' },
  stunned: { name: 'Stunned', description: 'Loses the next turn.' },
  bleeding: { name: 'Bleeding', description: 'Loses hit points as each turn begins.' },
  chilled: { name: 'Chilled', description: 'Cannot heal itself on its next turn.' },
  blinded: { name: 'Blinded', description: 'Aims badly on its next turn.' },
  raging: { name: 'Raging', description: 'Hits harder, and takes half damage from blows.' },
  taunting: { name: 'Taunting', description: 'Draws every attack that picks a target.' },
};
