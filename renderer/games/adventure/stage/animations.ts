import { CONDITIONS, type AdventureEvent } from '#shared/games/adventure';
import { tune, type Sound, type Voice } from '#renderer/ui';

/** Floating text over a creature. */
export interface Callout {
  on: string;
  text: string;
  tone: 'hit' | 'critical' | 'miss' | 'heal' | 'note';
}

/** How an event is animated. */
export interface EventAnimation {
  milliseconds: number;
  sound?: Sound | readonly Voice[];
  callout?: Callout;
}

const DICE = tune('triangle', [820, 610, 930, 540, 700], 0.05, 0.04);
const PAGE: Voice[] = [['noise', 1800, 3400, 0.16, 0.1]];

function on({ id }: { id: string }, text: string, tone: Callout['tone']): Callout {
  return { on: id, text, tone };
}

function note(creature: { id: string }, text: string, sound?: Sound): EventAnimation {
  return { milliseconds: 650, sound, callout: on(creature, text, 'note') };
}

export function animationOf(event: AdventureEvent): EventAnimation {
  switch (event.type) {
    case 'blow': {
      const { target, result, amount, roll } = event;
      if (result === 'miss') {
        return { milliseconds: 420, sound: 'dodge', callout: on(target, 'Miss', 'miss') };
      }
      const callout = on(target, roll ? `−${amount}` : 'Hit', result);
      return { milliseconds: result === 'hit' ? 520 : 850, sound: 'hit', callout };
    }
    case 'hurt':
      return {
        milliseconds: 380,
        sound: 'hit',
        callout: on(event.target, `−${event.amount}`, 'hit'),
      };
    case 'healed':
      return {
        milliseconds: 380,
        sound: 'heal',
        callout: on(event.target, `+${event.amount}`, 'heal'),
      };
    case 'condition':
      if (!event.on) return { milliseconds: 0 };
      return note(event.target, CONDITIONS[event.condition].name, 'charm');
    case 'escape':
      return note(event.actor, event.freed ? 'Free!' : 'Still held');
    case 'stalled':
      return note(event.actor, event.by === 'chilled' ? 'Cannot heal' : 'Loses a turn');
    case 'heads':
      return event.change < 0
        ? note(event.target, 'A head falls!', 'rumble')
        : note(event.target, 'A head grows back!', 'summon');
    case 'fell':
      return { milliseconds: 600, sound: 'fall' };
    case 'check':
      return { milliseconds: 1500, sound: DICE };
    case 'fight':
      return { milliseconds: 500, sound: 'warning' };
    case 'chose':
      return { milliseconds: 0, sound: PAGE };
    case 'item':
      return { milliseconds: 0, sound: 'gear' };
    case 'victory':
      return { milliseconds: 0, sound: 'victory' };
    case 'ended':
      return { milliseconds: 0, sound: event.ending === 'success' ? 'victory' : 'defeat' };
    default:
      return { milliseconds: 0 };
  }
}
