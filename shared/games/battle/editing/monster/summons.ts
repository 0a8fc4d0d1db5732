import { effectSchema, identifiedMonsterSchema, type Effect, type MonsterDefinition } from '../..';
import { valueAt, withValueAt, type Path } from '#shared/content/editing/data';

export type Rank = NonNullable<MonsterDefinition['minion']>;

const STARTERS: Record<Rank, object> = {
  swarm: {
    icon: 'rat',
    hp: 1,
    stats: { speed: 3 },
    states: { bite: { damage: 1, power: 3, agility: 3, wheel_cost: 3 } },
  },
  elite: {
    icon: 'goblin-head',
    hp: 3,
    stats: { armor: 1, speed: 2 },
    beads: { red: 2, blue: 1 },
    states: {
      shield: { guard: 2, transitions: { red: 'strike', blue: 'shield' } },
      strike: { damage: 1, power: 4, agility: 4, transitions: { red: 'strike', blue: 'shield' } },
    },
  },
  totem: {
    icon: 'totem-head',
    hp: 2,
    stats: { speed: 0 },
    aura: { allies: { armor: 1 } },
    states: { stand: { wheel_cost: 7 } },
  },
};

/** A minion that plays as its rank suggests, to be changed from there. */
export function blankMinion(id: string, name: string, rank: Rank): MonsterDefinition {
  return identifiedMonsterSchema.parse({ id, name, minion: rank, ...STARTERS[rank] });
}

function effectsAt(monster: MonsterDefinition, list: Path): Effect[] {
  return (valueAt(monster, list) ?? []) as Effect[];
}

export function summonedAt(monster: MonsterDefinition, list: Path): string[] {
  const summons = effectsAt(monster, list).filter((effect) => effect.action === 'summon');
  return [...new Set(summons.map(({ minion }) => minion))];
}

export function addSummon(
  monster: MonsterDefinition,
  list: Path,
  minion: string,
): MonsterDefinition {
  const summon = effectSchema.parse({ action: 'summon', minion });
  return withValueAt(monster, list, [...effectsAt(monster, list), summon]);
}
