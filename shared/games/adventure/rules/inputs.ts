import { refuse, type Prompt, type Refusal, type Seat } from '#shared/kernel';
import type { AdventureInput, InputOf } from '../schema';
import type { AdventureState } from '../state';
import type { AdventureView } from '../view';
import { actionsOf, canAct, NOBODY_HURT, perform, useItem, woundedOf } from './actions';
import type { Action } from './actions';
import type { Play, Position } from './play';
import { visibleChoices, choose, eventOf, failIfStuck, takeBranch, whyNotChoose } from './story';
import { beginFight, passTurn } from './turns';

export function phaseOf({ ending, fight, victory }: AdventureState): AdventureView['phase'] {
  if (ending) return 'over';
  if (fight) return 'fight';
  return victory ? 'victory' : 'story';
}

/** In a fight only the active hero is prompted. Otherwise any hero may choose for the party. */
export function promptsOf(state: AdventureState): Prompt[] {
  const kind = phaseOf(state);
  if (kind === 'over') return [];
  const { heroes, fight } = state;
  return (fight ? [heroes[fight.turn]!] : heroes).map(({ id }) => ({ seat: id, kind }));
}

function actionFor(position: Position, input: InputOf<'act'>): Action | undefined {
  return actionsOf(position).find(
    ({ feature, item }) => feature.id === input.feature && item?.id === input.item,
  );
}

function whyNotAct(position: Position, input: InputOf<'act'>): string | null {
  const action = actionFor(position, input);
  if (!action) return 'That is not something this hero can do now.';
  const isAimed = !action.picks || action.targets.some(({ id }) => id === input.target);
  return action.reason ?? (isAimed ? null : 'That is not one of its targets.');
}

function whyNotUse(position: Position, { item, target }: InputOf<'use'>): string | null {
  if (!position.state.items.includes(item)) return 'The party does not carry that.';
  const { name, heals } = position.lookup.items.get(item);
  if (heals === undefined) return `${name} heals nobody.`;
  const wounded = woundedOf(position);
  if (wounded.length === 0) return NOBODY_HURT;
  return wounded.some(({ id }) => id === target) ? null : 'That hero is not hurt.';
}

const MOVED_ON = 'The story has moved on.';

function whyNot(position: Position, input: AdventureInput): string | null {
  const phase = phaseOf(position.state);
  const { encounter } = eventOf(position);
  if (phase === 'fight') {
    return input.type === 'act' ? whyNotAct(position, input) : 'The fight comes first.';
  }
  if (phase === 'victory') return input.type === 'continue' ? null : 'The fight is over.';
  switch (input.type) {
    case 'choose': {
      if (input.event !== position.state.event || encounter) return MOVED_ON;
      const shown = visibleChoices(position).find(({ index }) => index === input.choice);
      return shown ? whyNotChoose(position, shown.choice) : 'That is not one of the choices.';
    }
    case 'use':
      return encounter ? 'There is no time for that.' : whyNotUse(position, input);
    case 'fight':
      return encounter ? null : 'There is nothing to fight here.';
    case 'act':
    case 'continue':
      return MOVED_ON;
  }
}

export function checkInput(position: Position, seat: Seat, input: AdventureInput): Refusal | null {
  const { state } = position;
  if (state.ending) return refuse('The adventure is over.');
  if (!state.heroes.some(({ id }) => id === seat)) return refuse('That hero is not in the party.');
  const active = state.fight && state.heroes[state.fight.turn];
  if (active && active.id !== seat) return refuse(`It is ${active.name}’s turn.`);
  const reason = whyNot(position, input);
  return reason === null ? null : refuse(reason);
}

function act(play: Play, input: InputOf<'act'>): void {
  const action = actionFor(play, input)!;
  const targets = action.targets.filter(({ id }) => !action.picks || id === input.target);
  perform(play, action, targets);
  if (action.feature.type !== 'stance' || !canAct(play)) passTurn(play, play.state.fight!);
}

function resolve(play: Play, input: AdventureInput): void {
  const { lookup, state, context } = play;
  const { encounter } = eventOf(play);
  switch (input.type) {
    case 'choose':
      return choose(play, input.choice);
    case 'act':
      return act(play, input);
    case 'use': {
      const targets = state.heroes.filter(({ id }) => id === input.target);
      return useItem(play, lookup.items.get(input.item), targets);
    }
    case 'fight':
      return beginFight(play, encounter!);
    case 'continue':
      state.victory = null;
      context.emit({ type: 'onward' });
      return takeBranch(play, encounter!.victory);
  }
}

export function applyInput(play: Play, input: AdventureInput): void {
  // Undoing a choice would let players read ahead.
  if (input.type !== 'act') play.context.markRevealed();
  resolve(play, input);
  failIfStuck(play);
}
