import type { BattleEvent, Piles } from './events';
import { creatureById, heroById, monsterById } from './rules/creatures';
import { withTiles } from './rules/ground';
import type { BattleView, Creature } from './state';

function setPiles(creature: Creature, piles: Piles): void {
  creature.bag = piles.bag;
  creature.discard = piles.discard;
  if (creature.kind === 'hero' && piles.hand) creature.hand = piles.hand;
}

/**
 * Shows one event on a view, without any rules: this drives animation, and replays of matches
 * from any release. It keeps all that a screen shows, and none of the pending steps.
 */
export function followEvent(view: BattleView, event: BattleEvent): void {
  switch (event.type) {
    case 'turn_started':
      view.now = event.now;
      view.turn = { actor: event.creature, surcharge: 0, stage: 'opening', cost: 0, hit: [] };
      return;
    case 'turn_ended':
    case 'delayed': {
      const creature = creatureById(view, event.creature);
      creature.clock = event.clock;
      creature.arrival = event.arrival;
      if (event.type === 'turn_ended') view.turn = null;
      return;
    }
    case 'rotation_ended':
      view.now = event.now;
      return;
    case 'beads_drawn':
    case 'peeked': {
      const creature = creatureById(view, event.creature);
      if (creature.kind === 'monster')
        creature.peeked = event.type === 'peeked' ? event.bead : undefined;
      return setPiles(creature, event.piles);
    }
    case 'bag_refilled':
    case 'bead_given':
    case 'beads_discarded':
      return setPiles(creatureById(view, event.creature), event.piles);
    case 'turned':
      creatureById(view, event.creature).facing = event.facing;
      return;
    case 'part_damaged': {
      const monster = monsterById(view, event.creature);
      monster.parts = { ...monster.parts, [event.part]: event.hp };
      return;
    }
    case 'revived': {
      const { hp, at, clock, arrival } = event;
      Object.assign(creatureById(view, event.creature), {
        defeated: false,
        hp,
        at,
        clock,
        arrival,
      });
      return;
    }
    case 'state_set':
    case 'state_entered':
      monsterById(view, event.creature).state = event.state;
      return;
    case 'wound_up':
      monsterById(view, event.creature).windup = event.windup;
      return;
    case 'windup_ended':
      monsterById(view, event.creature).windup = null;
      return;
    case 'moved':
      creatureById(view, event.creature).at = event.path.at(-1) ?? event.from;
      return;
    case 'reaction_set':
      heroById(view, event.creature).standingReaction = event.reaction;
      return;
    case 'damaged':
    case 'healed':
      creatureById(view, event.creature).hp = event.hp;
      return;
    case 'conditions_changed':
      creatureById(view, event.creature).conditions = event.conditions;
      return;
    case 'defeated':
      Object.assign(creatureById(view, event.creature), { defeated: true, hp: 0, conditions: [] });
      return;
    case 'terrain_changed':
      view.ground = withTiles(view.ground, event.tiles);
      return;
    case 'treasure_found':
      view.found = [...(view.found ?? []), event.index];
      return;
    case 'summoned':
      view.creatures.push({ ...event.monster });
      return;
    case 'phase_entered': {
      const monster = monsterById(view, event.creature);
      monster.phase = event.phase;
      monster.peeked = undefined;
      monster.state = event.state;
      return setPiles(monster, event.piles);
    }
    case 'gear_changed':
      heroById(view, event.creature).gear = event.gear;
      view.dropped = event.dropped;
      return;
    case 'battle_ended':
      view.ending = event.ending;
      view.turn = null;
      view.pending = [];
      return;
    case 'battle_started':
    case 'turn_skipped':
    case 'action_taken':
    case 'out_of_reach':
    case 'attack_made':
    case 'attack_resolved':
    case 'reacted':
    case 'resisted':
    case 'triggered':
    case 'triggers_dropped':
    case 'boosted':
    case 'intercepted':
    case 'attack_failed':
    case 'terrain_triggered':
      return;
  }
}
