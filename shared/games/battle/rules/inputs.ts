import { refuse, type Prompt, type Refusal, type Seat } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import {
  reactionChoiceSchema,
  type BattleInput,
  type ReactionChoice,
  type ReactionInput,
} from '../schema';
import type { BattleState, Hero } from '../state';
import { checkAction, takeAction } from './actions';
import { checkKeep, keepBeads, pendingKeep } from './beads';
import { creatureById, findCreature, heroById } from './creatures';
import { answerOffer, checkOffer } from './firing';
import type { Play } from './play';
import { checkReaction, pendingReaction, react } from './reactions';
import { endBattle } from './turns';

export interface BattlePrompt extends Prompt {
  kind: 'action' | 'reaction' | 'keep';
}

/** One hero at a time decides: on its turn, after a dodge, on a paid reaction, or what to keep. */
export function promptOf(state: BattleState): BattlePrompt | null {
  const step = state.ending ? undefined : state.pending.at(-1);
  if (step?.kind === 'react') return { seat: step.defender, kind: 'reaction' };
  if (step?.kind === 'trigger') return { seat: step.bearer, kind: 'reaction' };
  if (step?.kind === 'keep') return { seat: step.hero, kind: 'keep' };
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
  const { name } = creatureById(state, prompt.seat);
  if (prompt.kind !== 'action' && (prompt.seat !== seat || input.type !== prompt.kind)) {
    const task = prompt.kind === 'keep' ? 'choose which beads to keep' : 'react';
    return refuse(`${name} must ${task} first.`);
  }
  if (prompt.seat !== seat) return refuse(`It is ${name}'s turn.`);
  if (input.type === 'action') return checkAction(lookup, state, hero, input);
  if (input.type === 'reaction') return checkAnswer(lookup, state, hero, input);
  const draw = pendingKeep(state);
  return draw ? checkKeep(draw, input.beads) : refuse(`${name} has drawn nothing to choose from.`);
}

function dodgeReaction(id: string): ReactionChoice | undefined {
  return reactionChoiceSchema.options.find((known) => known === id);
}

function checkAnswer(
  lookup: ContentIndex,
  state: BattleState,
  hero: Hero,
  input: ReactionInput,
): Refusal | null {
  if (state.pending.at(-1)?.kind === 'trigger') {
    if (input.always) return refuse('A paid reaction is asked about each time.');
    return checkOffer(lookup, state, input.reaction, input.pay);
  }
  const opening = pendingReaction(state);
  if (!opening) return refuse(`${hero.name} has dodged nothing to react to.`);
  const reaction = dodgeReaction(input.reaction);
  if (!reaction)
    return refuse('That is not on offer after a dodge: riposte, reposition, brace or pass.');
  if (input.always && reaction === 'reposition') {
    return refuse('Reposition needs a tile each time, so it cannot be done unasked.');
  }
  return checkReaction(lookup, state, opening, reaction, input.to);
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
      const [opening, reaction] = [pendingReaction(play.state), dodgeReaction(input.reaction)];
      if (!opening || !reaction) return answerOffer(play, hero, input.reaction, input.pay);
      play.state.pending.pop();
      if (input.always) setStandingReaction(play, hero, reaction);
      return react(play, opening, reaction, input.to);
    }
    case 'keep': {
      const draw = play.state.pending.pop();
      if (draw?.kind !== 'keep') throw new Error('No draw is pending.');
      return keepBeads(play, draw, input.beads);
    }
    case 'ask_again':
      return setStandingReaction(play, hero, null);
    case 'concede':
      return endBattle(play, 'defeat', 'conceded');
  }
}
