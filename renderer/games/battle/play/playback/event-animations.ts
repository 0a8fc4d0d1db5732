import {
  creatureById,
  describeBonuses,
  describeTreasure,
  FACING,
  type BattleEvent,
  type BattleView,
  type ContentIndex,
  type EventOf,
} from '#shared/games/battle';
import { capitalised } from '#shared/kernel';
import { centreTile } from '#renderer/board/scene';
import { actionName } from '../../content/gear';
import { conditionLabel, sideOf, STAT_ICONS, tokenOf } from '../../board/appearance';
import type { EventAnimation, Popup } from './animation';
import {
  attackAnimation,
  COLOURS,
  damageAnimation,
  isAnnounced,
  resolutionAnimation,
} from './attack-animations';

const NO_ANIMATION: EventAnimation = { hold: 0 };
const GAITS = { walk: 'step', leap: 'leap', slide: 'glide', push: 'glide', swap: 'leap' } as const;
const STEP_MS = 140;
const STOMP_MS = 400;
/** A longer walk takes no more time than one of this many steps. */
const MOST_STEPS = 8;

function moveAnimation(
  { creature, from, path, manner }: EventOf<'moved'>,
  large: boolean,
): EventAnimation {
  const walks = manner === 'walk';
  const gait = walks && large ? 'stomp' : GAITS[manner];
  const steps = Math.min(path.length, MOST_STEPS);
  const duration = walks ? steps * (large ? STOMP_MS : STEP_MS) : 360;
  const points = gait === 'leap' ? [from, ...path.slice(-1)] : [from, ...path];
  return {
    hold: duration,
    sound: walks ? (large ? 'rumble' : 'step') : 'slide',
    repeats: walks ? steps : 1,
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
  const { id, size = 1 } = creature;
  const at = centreTile(creature);
  const monster = creature.kind === 'monster';
  // Summoned monsters animate faster, since there can be many.
  const pace = monster && creature.summoner ? 0.55 : 1;
  const say = (text: string, icon?: string): Popup[] => [{ at, tone: 'plain', text, icon }];
  const ring = (colour: string, radius: number) =>
    ({ kind: 'ring', at, colour, radius: radius + (size - 1) * 0.7, duration: 650 }) as const;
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
        popups: event.insteadOf ? say(`No ${event.insteadOf}`, 'cancel') : [],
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
      return moveAnimation(event, size > 1);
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
      const changed = [...event.gained, ...(event.reduced ?? [])];
      const popups = event.conditions
        .filter((one) => changed.includes(one.id))
        .flatMap((one) => say(conditionLabel(lookup, one), lookup.conditions.find(one.id)?.icon));
      if (popups.length === 0) return NO_ANIMATION;
      return { hold: 420, sound: 'charm', popups, motions: [ring(COLOURS.magic, 0.45)] };
    }
    case 'defeated':
      return {
        hold: event.how === 'fled' ? 200 : 650 * size,
        sound: 'fall',
        motions: [
          { kind: 'vanish', last: tokenOf(lookup, view, creature), duration: 650 * size },
          ring(COLOURS[sideOf(creature)], 1),
          ...(size > 1 ? [{ kind: 'quake', duration: 650 * size } as const] : []),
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
          size > 1 ? { kind: 'smite', token: id, duration: 1500 } : swell,
          { ...ring(COLOURS.monster, 6), duration: 1100 },
          { kind: 'quake', duration: 900 },
        ],
      };
    case 'state_set':
      return { hold: 450, sound: 'state', popups: say(event.name, 'cycle'), motions: [swell] };
    case 'turned': {
      const [from, duration] = [FACING[creature.facing ?? event.facing], 260 * size];
      const sound = size > 1 ? 'rumble' : 'step';
      return { hold: duration, sound, motions: [{ kind: 'turn', token: id, from, duration }] };
    }
    case 'peeked':
      return { ...showBeads('Next', [event.bead]), hold: 700 };
    case 'bead_given':
      return showBeads('+', [event.bead]);
    case 'triggered':
      if (!isAnnounced(event)) return NO_ANIMATION;
      return {
        hold: 420 * pace,
        sound: 'charm',
        popups: [{ at, tone: 'trigger', text: event.name, icon: 'power-lightning' }],
        motions: [ring(COLOURS.magic, 0.6)],
      };
    case 'boosted': {
      const text = describeBonuses(event.stats, lookup) || 'Braced';
      const popups: Popup[] = [{ at, tone: 'guarded', text, icon: STAT_ICONS.defense }];
      return { hold: 420, sound: 'gear', popups, motions: [ring(COLOURS.guard, 0.45)] };
    }
    case 'intercepted': {
      const other = centreTile(creatureById(view, event.target));
      return {
        hold: 520,
        sound: 'dodge',
        popups: say('Takes the blow', STAT_ICONS.defense),
        motions: [{ kind: 'lunge', token: id, other, duration: 520 }],
      };
    }
    case 'attack_failed':
      return { hold: 450, sound: 'refusal', popups: say('Cannot attack', 'cancel') };
    case 'part_damaged':
      if (event.hp > 0) return { hold: 200, popups: say(`${event.name}: ${event.hp} left`) };
      return {
        hold: 900,
        sound: 'fall',
        popups: say(`${event.name} breaks`, 'broken-bone'),
        motions: [
          { kind: 'shards', at, colour: '#f3e3c0', duration: 1000 },
          { kind: 'quake', duration: 600 },
        ],
      };
    case 'revived':
      return {
        hold: 700,
        sound: 'heal',
        popups: [{ at: event.at, tone: 'healed', text: `+${event.hp}` }],
        motions: [
          { kind: 'appear', token: id, duration: 520 },
          { ...ring(COLOURS.heal, 1), at: event.at },
        ],
      };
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
      const [id, at] = [event.monster.id, centreTile(event.monster)];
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
