import { refuse, type Prompt, type Refusal, type Seat } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import type { BattleInput, ReactionChoice } from '../schema';
import type { BattleState, Hero } from '../state';
import { checkAction, takeAction } from './actions';
import { creatureById, findCreature, heroById } from './creatures';
import type { Play } from './play';
import { checkReaction, pendingReaction, react } from './reactions';
import { endBattle } from './turns';

export interface BattlePrompt extends Prompt {
  kind: 'action' | 'reaction';
}

/** One hero at a time decides: on its turn, or after a dodge. */
export function promptOf(state: BattleState): BattlePrompt | null {
  const reaction = pendingReaction(state);
  if (reaction) return { seat: reaction.defender, kind: 'reaction' };
  return state.turn?.stage === 'choosing' ? { seat: state.turn.actor, kind: 'action' } : null;
}

export function checkInput(
  lookup: ContentIndex,
  state: BattleState,
  seat: Seat,
  input: BattleInput,
): Refusal | null {
  const prompt = promptOf(state);
  if (!prompt) return refuse('The battle is over.');
  const hero = findCreature(state, seat);
  if (hero?.kind !== 'hero' || hero.ward) return refuse(`No hero has the id \`${seat}\`.`);
  if (input.type === 'concede') return null;
  if (input.type === 'ask_again') {
    return hero.standingReaction ? null : refuse(`${hero.name} is asked every time already.`);
  }
  if (prompt.seat !== seat) {
    const { name } = creatureById(state, prompt.seat);
    return refuse(prompt.kind === 'action' ? `It is ${name}'s turn.` : `${name} must react first.`);
  }
  const opening = pendingReaction(state);
  if (input.type === 'action') {
    return opening
      ? refuse(`${hero.name} must react first.`)
      : checkAction(lookup, state, hero, input);
  }
  if (!opening) return refuse(`${hero.name} has dodged nothing to react to.`);
  if (input.always && input.reaction === 'reposition') {
    return refuse('Reposition needs a tile each time, so it cannot be done unasked.');
  }
  return checkReaction(lookup, state, opening, input.reaction, input.to);
}

function setStandingReaction(play: Play, hero: Hero, reaction: ReactionChoice | null): void {
  hero.standingReaction = reaction;
  play.context.emit({ type: 'reaction_set', creature: hero.id, reaction });
}

/** Sets a checked input in motion. What it queues is left for the caller to play out. */
export function beginInput(play: Play, seat: Seat, input: BattleInput): void {
  const hero = heroById(play.state, seat);
  switch (input.type) {
    case 'action':
      return takeAction(play, hero, input);
    case 'reaction': {
      const opening = play.state.pending.pop();
      if (opening?.kind !== 'react') throw new Error('No reaction is pending.');
      if (input.always) setStandingReaction(play, hero, input.reaction);
      return react(play, opening, input.reaction, input.to);
    }
    case 'ask_again':
      return setStandingReaction(play, hero, null);
    case 'concede':
      return endBattle(play, 'defeat', 'conceded');
  }
}
