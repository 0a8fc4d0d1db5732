import { listed, signed } from '#shared/kernel';
import { STATS, type Stat, type StatBonuses } from '../schema';

export const STAT_NAMES: Record<Stat, string> = {
  armor: 'Armor',
  guard: 'Guard',
  evasion: 'Evasion',
  speed: 'Speed',
  power: 'Power',
  agility: 'Agility',
};

/** Such as "+3 Armor and −1 Evasion"; empty if there are none. */
export function describeBonuses(bonuses: StatBonuses): string {
  return listed(
    STATS.flatMap((stat) => (bonuses[stat] ? `${signed(bonuses[stat])} ${STAT_NAMES[stat]}` : [])),
  );
}
