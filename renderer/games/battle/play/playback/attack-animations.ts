import { creatureById, type BattleView, type EventOf, type Resolution } from '#shared/games/battle';
import { distance } from '#shared/tabletop/grid';
import { STAT_ICONS } from '../../board/appearance';
import type { EventAnimation, Popup } from './animation';

export const COLOURS = {
  hero: '#ffe08a',
  monster: '#ff5a3c',
  guard: '#a9c8ff',
  heal: '#7dffa8',
  magic: '#d59bff',
};

export function resultLabelOf({ result, damage }: Resolution): Omit<Popup, 'at'> {
  if (result === 'hit') return { tone: 'hit', text: damage > 0 ? `−${damage}` : 'Hit' };
  if (result === 'dodged') return { tone: result, text: 'Dodged', icon: STAT_ICONS.evasion };
  return { tone: result, text: 'Guarded', icon: STAT_ICONS.defense };
}

export function attackAnimation(view: BattleView, event: EventOf<'attack_made'>): EventAnimation {
  const { id, at, kind } = creatureById(view, event.creature);
  const colour = COLOURS[kind];
  const targets = event.targets.map((target) => creatureById(view, target).at);
  if (event.tiles) {
    return {
      hold: 520,
      sound: 'rumble',
      motions: [
        { kind: 'swell', token: id, duration: 300 },
        { kind: 'blast', from: at, tiles: event.tiles, colour, duration: 800 },
        ...(kind === 'monster' ? [{ kind: 'quake', duration: 650 } as const] : []),
      ],
    };
  }
  const [first] = targets;
  if (first && distance(at, first) <= 1) {
    return {
      hold: 260,
      sound: 'swing',
      motions: [{ kind: 'lunge', token: id, other: first, duration: 380 }],
    };
  }
  const duration = 330;
  return {
    hold: duration,
    sound: 'shot',
    motions: targets.map((to) => ({ kind: 'missile', from: at, to, colour, duration })),
  };
}

/** A hit is shown by the damage that follows it. */
export function resolutionAnimation(
  view: BattleView,
  event: EventOf<'attack_resolved'>,
): EventAnimation {
  const { id, at } = creatureById(view, event.target);
  if (event.resolution.result === 'hit') return { hold: 0 };
  const shown = { hold: 520, popups: [{ at, ...resultLabelOf(event.resolution) }] };
  if (event.resolution.result === 'dodged') {
    const other = creatureById(view, event.attacker).at;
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
  const { id, at } = creatureById(view, event.creature);
  const text = `${event.prevented} prevented`;
  const prevented: Popup[] =
    event.prevented > 0 ? [{ at, tone: 'guarded', text, icon: STAT_ICONS.defense }] : [];
  if (event.amount === 0) return { hold: 420, sound: 'guard', popups: prevented };
  return {
    hold: 480,
    sound: 'hit',
    popups: [{ at, tone: 'hit', text: `−${event.amount}` }, ...prevented],
    motions: [
      { kind: 'flinch', token: id, duration: 420 },
      { kind: 'sparks', at, colour: '#ffb066', duration: 420 },
      ...(event.amount > 1 ? [{ kind: 'quake', duration: 300 } as const] : []),
    ],
  };
}
