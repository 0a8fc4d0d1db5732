import type { Rank } from '#shared/games/battle/editing/monster';

export const RANKS: { value: Rank; label: string; advice: string }[] = [
  { value: 'swarm', label: 'Swarm', advice: 'Frail, and dangerous in numbers.' },
  { value: 'elite', label: 'Elite', advice: 'Tougher, with a small bag of its own.' },
  { value: 'totem', label: 'Totem', advice: 'Stands still, and strengthens its side.' },
];
