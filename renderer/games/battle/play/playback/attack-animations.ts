import { creatureById, type BattleView, type EventOf, type Resolution } from '#shared/games/battle';
import { distanceBetween } from '#shared/tabletop/squares';
import { centreTile } from '#renderer/board/scene';
import { sideOf, STAT_ICONS } from '../../board/appearance';
import type { EventAnimation, Popup } from './animation';

export const COLOURS = {
  hero: '#ffe08a',
  monster: '#ff5a3c',
  guard: '#a9c8ff',
  heal: '#7dffa8',
  magic: '#d59bff',
};

const SMITE_MS = 800;

/** Whether the board names a trigger. One that rides on a hit or a break is shown by its effects. */
export function isAnnounced({ when }: EventOf<'triggered'>): boolean {
  return when !== 'part_broken' && when !== 'lands_hit';
}

export function resultLabelOf({ result, damage }: Resolution): Omit<Popup, 'at'> {
  if (result === 'hit') return { tone: 'hit', text: damage > 0 ? `−${damage}` : 'Hit' };
  if (result === 'dodged') return { tone: result, text: 'Dodged', icon: STAT_ICONS.evasion };
  return { tone: result, text: 'Guarded', icon: STAT_ICONS.defense };
}

export function attackAnimation(view: BattleView, event: EventOf<'attack_made'>): EventAnimation {
  const attacker = creatureById(view, event.creature);
  const [id, at, kind] = [attacker.id, centreTile(attacker), sideOf(attacker)];
  const colour = COLOURS[kind];
  const targets = event.targets.map((target) => creatureById(view, target));
  // A large attacker draws back first, and what it throws or shakes waits for the blow.
  const smite = { kind: 'smite', token: id, duration: SMITE_MS } as const;
  const delay = attacker.size ? SMITE_MS * 0.55 : 0;
  if (event.tiles) {
    return {
      hold: 520 + delay,
      sound: 'rumble',
      motions: [
        attacker.size ? smite : { kind: 'swell', token: id, duration: 300 },
        { kind: 'blast', from: at, tiles: event.tiles, colour, duration: 800, delay: delay / 2 },
        ...(kind === 'monster' ? [{ kind: 'quake', duration: 650, delay } as const] : []),
      ],
    };
  }
  const [first] = targets;
  if (first && (!event.ranged || distanceBetween(attacker, first) <= 1)) {
    const weight = attacker.size ? 1.7 : 1;
    return {
      hold: 260 * weight,
      sound: 'swing',
      motions: [{ kind: 'lunge', token: id, other: centreTile(first), duration: 380 * weight }],
    };
  }
  const duration = 330;
  return {
    hold: duration + delay,
    sound: 'shot',
    motions: [
      ...(attacker.size ? [smite] : []),
      ...targets.map(
        (to) =>
          ({ kind: 'missile', from: at, to: centreTile(to), colour, duration, delay }) as const,
      ),
    ],
  };
}

/** A hit is shown by the damage that follows it. */
export function resolutionAnimation(
  view: BattleView,
  event: EventOf<'attack_resolved'>,
): EventAnimation {
  const [id, at] = [event.target, centreTile(creatureById(view, event.target))];
  if (event.resolution.result === 'hit') return { hold: 0 };
  const shown = { hold: 520, popups: [{ at, ...resultLabelOf(event.resolution) }] };
  if (event.resolution.result === 'dodged') {
    const other = centreTile(creatureById(view, event.attacker));
    const sidestep = { kind: 'sidestep', token: id, other, duration: 520 } as const;
    return { ...shown, sound: 'dodge', motions: [sidestep] };
  }
  return {
    ...shown,
    sound: 'guard',
    motions: [
      { kind: 'ring', at, colour: COLOURS.guard, radius: 0.45, duration: 480 },
      { kind: 'sparks', at, colour: COLOURS.guard, duration: 320 },
    ],
  };
}

export function damageAnimation(view: BattleView, event: EventOf<'damaged'>): EventAnimation {
  const [id, at] = [event.creature, centreTile(creatureById(view, event.creature))];
  const stopped = event.prevented + Math.max(0, -(event.changed ?? 0));
  const text = `${stopped} ${event.prevented > 0 ? 'prevented' : 'resisted'}`;
  const heavy =
    event.amount > 1 || view.creatures.some((by) => by.id === event.cause.by && by.size);
  const prevented: Popup[] =
    stopped > 0 ? [{ at, tone: 'guarded', text, icon: STAT_ICONS.defense }] : [];
  if (event.amount === 0) return { hold: 420, sound: 'guard', popups: prevented };
  return {
    hold: 480,
    sound: 'hit',
    popups: [{ at, tone: 'hit', text: `−${event.amount}` }, ...prevented],
    motions: [
      { kind: 'flinch', token: id, duration: 420 },
      { kind: 'sparks', at, colour: '#ffb066', duration: 420 },
      ...(heavy ? [{ kind: 'quake', duration: 300 } as const] : []),
    ],
  };
}
