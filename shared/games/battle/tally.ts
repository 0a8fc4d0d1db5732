import type { BattleEvent } from './events';
import { isFoe } from './rules/creatures';
import type { Creature } from './state';

export interface CreatureTally {
  id: string;
  name: string;
  icon: string;
  kind: Creature['kind'];
  /** Damage to the other side. */
  dealt: number;
  taken: number;
  dodged: number;
  guarded: number;
  /** HP that it restored to anyone. */
  healed: number;
  turns: number;
  beadsSpent: number;
  /** Beads drawn. */
  draws: number;
  defeated: boolean;
}

export interface BattleTally {
  /** How far the pointer moved. */
  ticks: number;
  turns: number;
  creatures: CreatureTally[];
}

const BLANK = {
  dealt: 0,
  taken: 0,
  dodged: 0,
  guarded: 0,
  healed: 0,
  turns: 0,
  beadsSpent: 0,
  draws: 0,
};

/** The statistics of a battle, from its events. */
export function tallyBattle(events: readonly BattleEvent[]): BattleTally {
  const byId = new Map<string | null, CreatureTally>();
  const totals = { ticks: 0, turns: 0 };
  const sides = new Map<string | null, boolean>();
  const join = (creature: Creature): void => {
    const { id, name, icon, kind } = creature;
    byId.set(id, { id, name, icon, kind, ...BLANK, defeated: false });
    sides.set(id, isFoe(creature));
  };
  const count = (id: string | null, key: keyof typeof BLANK, amount = 1): void => {
    const tally = byId.get(id);
    if (tally) tally[key] += amount;
  };

  for (const event of events) {
    if (event.type === 'battle_started') event.view.creatures.forEach(join);
    else if (event.type === 'summoned') join(event.monster);
    else if (event.type === 'turn_started') totals.ticks = event.now;
    else if (event.type === 'healed') count(event.cause.by, 'healed', event.amount);
    else if (event.type === 'beads_drawn') count(event.creature, 'draws', event.beads.length);
    else if (event.type === 'beads_discarded' && event.paid) {
      count(event.creature, 'beadsSpent', event.beads.length);
    } else if (event.type === 'attack_resolved' && event.resolution.result !== 'hit') {
      count(event.target, event.resolution.result);
    } else if (event.type === 'turn_ended') {
      totals.turns++;
      count(event.creature, 'turns');
    } else if (event.type === 'damaged') {
      count(event.creature, 'taken', event.amount);
      const friendly = sides.get(event.cause.by) === sides.get(event.creature);
      if (!friendly) count(event.cause.by, 'dealt', event.amount);
    } else if (event.type === 'defeated' || event.type === 'revived') {
      const tally = byId.get(event.creature);
      if (tally) tally.defeated = event.type === 'defeated';
    }
  }
  return { ...totals, creatures: [...byId.values()] };
}
