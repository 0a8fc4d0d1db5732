import { LIMITS, type Passage, type Story, type StoryEvent } from '#shared/games/adventure';
import { counted, sentences } from '#shared/kernel';

const FIGHTS = { even: 'Fight', ambush: 'Ambush', surprise: 'Surprise' };

function offerOf({ choices, encounter, ending }: StoryEvent): string {
  if (ending) return `Ends in ${ending}`;
  if (encounter) {
    return `${FIGHTS[encounter.opening]}, ${counted(Math.min(LIMITS.monsters, encounter.foes.length), 'foe')}`;
  }
  const checks = choices.filter(({ check }) => check).length;
  return sentences(counted(choices.length, 'choice'), checks > 0 && counted(checks, 'check')).join(
    ', ',
  );
}

/** What kind of event it is, in a few words. */
export function summaryOf({ start }: Story, event: StoryEvent): string {
  return event.id === start ? 'The start' : offerOf(event);
}

/** What a passage does to the party, in a few words. */
export function consequencesOf({ sets, gives, takes, xp, hurts, heals, rests }: Passage): string {
  return sentences(
    sets.length > 0 && `sets ${sets.join(', ')}`,
    gives.length > 0 && `gives ${gives.join(', ')}`,
    takes.length > 0 && `takes ${takes.join(', ')}`,
    xp > 0 && `${xp} XP`,
    hurts && `hurts ${hurts}`,
    heals && `heals ${heals}`,
    rests && 'a rest',
  ).join('; ');
}
