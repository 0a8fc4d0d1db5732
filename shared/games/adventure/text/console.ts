import { counted, listed, signed } from '#shared/kernel';
import { writeDice, type Roll } from '#shared/tabletop/dice';
import type { AdventureEvent, Bonus, EventOf } from '../events';
import { CONDITIONS, ENDING_TITLES } from './words';

export const MESSAGE_KINDS = ['story', 'dialogue', 'event', 'combat', 'check'] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

export interface Message {
  kind: MessageKind;
  /** The speaker's name or the kind's label, without a colon. */
  prefix: string;
  text: string;
}

const PREFIXES = { story: 'Story', event: 'Event', combat: 'Combat', check: 'Check' };

function message(kind: keyof typeof PREFIXES, text: string): Message {
  return { kind, prefix: PREFIXES[kind], text };
}

function writeRoll(roll: Roll): string {
  return roll.count === 0 ? String(roll.total) : `${writeDice(roll)} [${roll.faces.join(', ')}]`;
}

function writeBonuses(bonuses: readonly Bonus[]): string {
  return bonuses.map(({ source, amount }) => ` ${signed(amount)} ${source}`).join('');
}

function writeBlow(blow: EventOf<'blow'>): string {
  const { actor, target, attack, aim, result, roll, amount } = blow;
  const opening = `${actor.name}, ${attack} on ${target.name}:`;
  const sum = aim && `d20 [${aim.die}] ${signed(aim.bonus)} = ${aim.die + aim.bonus}`;
  const verdict = aim?.die === 1 ? 'a 1 always misses' : result.replace('critical', 'critical hit');
  const aiming = aim ? `${sum} against AC ${aim.ac}, ${verdict}.` : 'it cannot miss.';
  if (!roll) return `${opening} ${aiming}`;
  const dice = `${writeRoll(roll)}${writeBonuses(blow.bonuses)}${blow.halved ? ', halved' : ''}`;
  return `${opening} ${aiming} ${dice} = ${amount} ${blow.damageType || 'damage'}.`;
}

function writeCheck(check: EventOf<'check'>): string {
  const { actor, feature, die, bonuses, total, difficulty, passed } = check;
  const sum = `d20 [${die}]${writeBonuses(bonuses)} = ${total}`;
  return `${actor.name}, ${feature}: ${sum} against ${difficulty}, ${passed ? 'success' : 'failure'}.`;
}

function writeChange({ type, target, cause, roll, amount }: EventOf<'hurt' | 'healed'>): string {
  const dice = roll && roll.count > 0 ? `, ${writeRoll(roll)}` : '';
  return `${target.name} ${type === 'hurt' ? 'loses' : 'regains'} ${amount} HP (${cause}${dice}).`;
}

const OPENINGS = {
  even: 'The party faces',
  ambush: 'Ambush! The first blows go to',
  surprise: 'The party has surprised',
};

const STALLS = {
  stunned: 'is stunned, and loses the turn',
  chilled: 'is chilled, and its wounds stay open',
};

/** The console's message for an event, with every roll written out, or null if it has none. */
export function messageOf(event: AdventureEvent): Message | null {
  switch (event.type) {
    case 'party':
    case 'scene':
    case 'turn':
    case 'used':
    case 'onward':
      return null;
    case 'told':
      if (event.speaker === null) return message('story', event.text);
      return { kind: 'dialogue', prefix: event.speaker, text: event.text };
    case 'chose':
      return message('event', `You chose: ${event.text}`);
    case 'check':
      return message('check', writeCheck(event));
    case 'item': {
      const { name, change } = event;
      const count = Math.abs(change) > 1 ? ` × ${Math.abs(change)}` : '';
      return message('event', `${change > 0 ? 'Gained' : 'Gone'}: ${name}${count}.`);
    }
    case 'fortune': {
      const { good, roll } = event;
      const dice = roll.count > 0 ? ` (${writeRoll(roll)})` : '';
      return message(
        'event',
        `Each hero ${good ? 'regains up to' : 'loses'} ${roll.total} HP${dice}.`,
      );
    }
    case 'xp':
      return message('event', `The party gains ${event.amount} XP.`);
    case 'level':
      return message('event', `The party reaches level ${event.level}.`);
    case 'rested':
      return message('event', 'The party is rested: hit points and features are restored.');
    case 'fight': {
      const names = listed(event.monsters.map(({ name }) => name));
      return message('event', `${OPENINGS[event.opening]} ${names}.`);
    }
    case 'round':
      return message('combat', `Round ${event.round}.`);
    case 'blow':
      return message('combat', writeBlow(event));
    case 'hurt':
    case 'healed':
      if (event.cause === null) return null;
      return message(event.inFight ? 'combat' : 'event', writeChange(event));
    case 'chance': {
      const { target, condition, die, needed } = event;
      const odds = `${needed}% chance that ${target.name} is ${condition}`;
      return message('combat', `${odds}: d100 [${die}], ${die <= needed ? 'yes' : 'no'}.`);
    }
    case 'condition': {
      const { target, condition, on } = event;
      if (!on) return null;
      return message(
        'combat',
        `${target.name} is ${condition}. ${CONDITIONS[condition].description}`,
      );
    }
    case 'escape': {
      const { actor, die, needed, freed } = event;
      const verdict = freed ? 'breaks free' : 'is still held';
      return message(
        'combat',
        `${actor.name} struggles: d20 [${die}] against ${needed}, and ${verdict}.`,
      );
    }
    case 'stalled':
      return message('combat', `${event.actor.name} ${STALLS[event.by]}.`);
    case 'heads': {
      const { target, heads, change } = event;
      const what = `${change < 0 ? 'loses' : 'regrows'} ${counted(Math.abs(change), 'head')}`;
      return message('combat', `${target.name} ${what}, and has ${heads}.`);
    }
    case 'fell':
      return message('combat', `${event.target.name} falls.`);
    case 'victory':
      return message('event', 'Victory!');
    case 'ended':
      return message('event', `${ENDING_TITLES[event.ending]}.`);
  }
}
