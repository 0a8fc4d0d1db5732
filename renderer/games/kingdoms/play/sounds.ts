import type { KingdomsEvent } from '#shared/games/kingdoms';
import { playSound, settings, type Sound } from '#renderer/ui';

function soundOf(event: KingdomsEvent): Sound | null {
  switch (event.type) {
    case 'upgraded':
      return 'guard';
    case 'offered':
      return 'charm';
    case 'offer_closed':
      return event.offer.status === 'accepted' ? 'heal' : null;
    case 'battle_began':
      return 'state';
    case 'committed':
      return 'step';
    default:
      return null;
  }
}

export function playEventSounds(events: KingdomsEvent[]): void {
  const sound = events.map(soundOf).findLast(Boolean);
  if (sound) playSound(sound, settings.volume);
}
