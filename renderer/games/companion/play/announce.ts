import { describeEvent, type CompanionEvent } from '#shared/games/companion';
import { playSound, settings, toast, type Sound } from '#renderer/ui';
import type { Device } from './device.svelte';

/** If a step has several of these events, the first in this list is played. */
const SOUNDS: [CompanionEvent['type'], Sound][] = [
  ['died', 'fall'],
  ['exhausted', 'fall'],
  ['room-revealed', 'rumble'],
  ['arrived', 'summon'],
  ['round-began', 'shuffle'],
  ['damaged', 'hit'],
  ['healed', 'heal'],
  ['turn-began', 'tick'],
];

/** Whether the players must do something about it on the board, or would miss it. */
function needsNotice(event: CompanionEvent): boolean {
  if (event.type === 'died') return event.onDeath !== '';
  return ['arrived', 'no-standee', 'turn-skipped', 'exhausted', 'treasure', 'rewarded'].includes(
    event.type,
  );
}

export function announce(device: Device, events: CompanionEvent[]): void {
  const { lookup, session } = device;
  device.reading = events.find((event) => event.type === 'section-opened')?.name ?? device.reading;
  // The screen already shows what a room, an event or a victory brings.
  const isShown = device.view.stage !== 'turns' && device.view.stage !== 'initiative';
  const notices = events
    .filter((event) => !isShown && needsNotice(event))
    .map((event) => describeEvent(lookup, event));
  if (notices.length > 0) toast(notices.join(' '));
  // Only the host plays sounds, because all players are in one room.
  if (session.isGuest) return;
  const result = events.find((event) => event.type === 'finished')?.result;
  const sound = result ?? SOUNDS.find(([type]) => events.some((it) => it.type === type))?.[1];
  if (sound) playSound(sound, settings.volume);
}
