import {
  creatureById,
  describeTreasure,
  type BattleEvent,
  type BattleView,
  type ContentIndex,
  type EventOf,
} from '#shared/games/battle';
import { capitalised } from '#shared/kernel';
import { actionName } from '../../content/gear';
import { tokenOf } from '../../board/appearance';
import type { EventAnimation, Popup } from './animation';
import {
  attackAnimation,
  COLOURS,
  damageAnimation,
  resolutionAnimation,
} from './attack-animations';

const NO_ANIMATION: EventAnimation = { hold: 0 };
const GAITS = { walk: 'step', leap: 'leap', slide: 'glide', push: 'glide', swap: 'leap' } as const;
const STEP_MS = 140;
const LONGEST_WALK_MS = 1100;

function moveAnimation({ creature, from, path, manner }: EventOf<'moved'>): EventAnimation {
  const gait = GAITS[manner];
  const duration = gait === 'step' ? Math.min(path.length * STEP_MS, LONGEST_WALK_MS) : 360;
  const points = gait === 'leap' ? [from, ...path.slice(-1)] : [from, ...path];
  return {
    hold: duration,
    sound: gait === 'step' ? 'step' : 'slide',
    repeats: gait === 'step' ? Math.round(duration / STEP_MS) : 1,
    motions: [{ kind: 'travel', token: creature, points, gait, duration }],
  };
}

type CreatureEvent = Extract<BattleEvent, { creature: string }>;

function creatureAnimation(
  lookup: ContentIndex,
  view: BattleView,
  event: CreatureEvent,
): EventAnimation {
  const creature = creatureById(view, event.creature);
  const { id, at } = creature;
  const monster = creature.kind === 'monster';
  // Summoned monsters animate faster, since there can be many.
  const pace = monster && creature.summoner ? 0.55 : 1;
  const say = (text: string, icon?: string): Popup[] => [{ at, tone: 'plain', text, icon }];
  const ring = (colour: string, radius: number) =>
    ({ kind: 'ring', at, colour, radius, duration: 650 }) as const;
  const showBeads = (text: string, beads: Popup['beads']): EventAnimation => ({
    hold: 380,
    sound: 'bead',
    popups: [{ at, tone: 'plain', text, beads }],
  });
  const swell = { kind: 'swell', token: id, duration: 380 } as const;

  switch (event.type) {
    case 'turn_started':
      return { hold: monster ? 260 * pace : 0, callout: null, motions: [swell] };
    case 'turn_skipped': {
      const condition = lookup.conditions.find(event.condition);
      return { hold: 650, sound: 'refusal', popups: say('Loses a turn', condition?.icon) };
    }
    case 'turn_ended':
      return { hold: 110, sound: 'tick' };
    case 'delayed': {
      const text = event.ticks < 0 ? `${-event.ticks} sooner` : `${event.ticks} later`;
      return { hold: 380, sound: 'tick', popups: say(text, 'hourglass') };
    }
    case 'action_taken':
      if (lookup.actions.find(event.action)?.target === 'destination') return NO_ANIMATION;
      return { hold: 120, callout: { creature: id, text: actionName(lookup, event) } };
    case 'bag_refilled':
      return { hold: 450 * pace, sound: 'shuffle', popups: say('Bag refilled', 'swap-bag') };
    case 'beads_drawn':
      if (monster)
        return { hold: 640 * pace, sound: 'bead', callout: { creature: id, bead: event.beads[0] } };
      return showBeads('+', event.beads);
    case 'beads_discarded':
      return event.paid ? { hold: 0, sound: 'bead' } : showBeads('−', event.beads);
    case 'state_entered':
      return {
        hold: 620 * pace,
        sound: 'state',
        callout: { creature: id, text: event.name },
        motions: [swell, ring(COLOURS.monster, 0.8)],
      };
    case 'out_of_reach':
      return { hold: 380 * pace, popups: say('Out of reach') };
    case 'wound_up':
      return {
        hold: 900,
        sound: 'warning',
        popups: say('Winding up', 'hazard-sign'),
        motions: [
          { kind: 'blast', from: at, tiles: event.windup.tiles, colour: '#ffb03a', duration: 900 },
        ],
      };
    case 'windup_ended':
      if (event.cancelled) return { hold: 500, popups: say('Interrupted', 'cancel') };
      return {
        hold: 420,
        sound: 'state',
        callout: { creature: id, text: event.name },
        motions: [swell],
      };
    case 'moved':
      return moveAnimation(event);
    case 'attack_made':
      return attackAnimation(view, event);
    case 'reacted':
      if (event.reaction === 'pass') return NO_ANIMATION;
      return { hold: 260, callout: { creature: id, text: capitalised(event.reaction) } };
    case 'reaction_set':
      return NO_ANIMATION;
    case 'damaged':
      return damageAnimation(view, event);
    case 'healed':
      return {
        hold: 450,
        sound: 'heal',
        popups: [{ at, tone: 'healed', text: `+${event.amount}` }],
        motions: [ring(COLOURS.heal, 0.5)],
      };
    case 'resisted':
      return { hold: 420, sound: 'guard', popups: say(`No ${event.what}`, 'cancel') };
    case 'conditions_changed': {
      const gained = event.gained.flatMap((condition) => lookup.conditions.find(condition) ?? []);
      if (gained.length === 0) return NO_ANIMATION;
      const popups = gained.flatMap(({ name, icon }) => say(name, icon));
      return { hold: 420, sound: 'charm', popups, motions: [ring(COLOURS.magic, 0.45)] };
    }
    case 'defeated':
      return {
        hold: event.how === 'fled' ? 200 : 650,
        sound: 'fall',
        motions: [
          { kind: 'vanish', last: tokenOf(lookup, view, creature), duration: 650 },
          ring(COLOURS[creature.kind], 1),
        ],
      };
    case 'terrain_triggered':
      return { hold: 220, popups: say(event.name, lookup.terrain.find(event.terrain)?.icon) };
    case 'treasure_found':
      return {
        hold: 600,
        popups: say(describeTreasure(lookup, event.treasure), 'open-treasure-chest'),
      };
    case 'phase_entered':
      return {
        hold: 1700,
        sound: 'phase',
        banner: {
          eyebrow: `${creature.name} · Phase ${event.phase}`,
          title: event.name,
          icon: creature.icon,
        },
        motions: [
          swell,
          { ...ring(COLOURS.monster, 6), duration: 1100 },
          { kind: 'quake', duration: 900 },
        ],
      };
    case 'state_set':
    case 'turned':
    case 'peeked':
    case 'bead_given':
    case 'triggered':
    case 'boosted':
    case 'intercepted':
    case 'attack_failed':
    case 'part_damaged':
    case 'revived':
      return NO_ANIMATION;
    case 'gear_changed':
      return { hold: 160, sound: 'gear' };
  }
}

/** `view` is the position before the event. */
export function animationOf(
  lookup: ContentIndex,
  view: BattleView,
  event: BattleEvent,
): EventAnimation {
  switch (event.type) {
    case 'battle_started':
    case 'rotation_ended':
    case 'triggers_dropped':
      return NO_ANIMATION;
    case 'attack_resolved':
      return resolutionAnimation(view, event);
    case 'terrain_changed': {
      const tiles = event.tiles.map(({ at }) => at);
      const [from] = tiles;
      if (!from || event.by === null) return { hold: 150 };
      return {
        hold: 560,
        sound: 'rumble',
        motions: [{ kind: 'blast', from, tiles, colour: '#ffe9c4', duration: 650 }],
      };
    }
    case 'summoned': {
      const { id, at } = event.monster;
      return {
        hold: 380,
        sound: 'summon',
        motions: [
          { kind: 'appear', token: id, duration: 420 },
          { kind: 'ring', at, colour: COLOURS.magic, radius: 0.7, duration: 600 },
        ],
      };
    }
    case 'battle_ended':
      return { hold: 700, sound: event.ending, callout: null };
    default:
      return creatureAnimation(lookup, view, event);
  }
}
