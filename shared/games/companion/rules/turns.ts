import { rulesOf } from '../content-index';
import { ELEMENTS, type ElementChoice } from '../schema';
import type { CompanionState, Figure, MonsterFigure, MonsterGroup, Turn } from '../state';
import { checkSettled } from './attack';
import { applyBoosts } from './boosts';
import { hasCondition, wearOff } from './conditions';
import { resolvedActionsOf, resolveMonsterActions } from './actions';
import { activeElements, infuse, setElement, chooseElements } from './elements';
import { actingFigure, checkStanding, figureOf, isStanding, nameOf } from './figures';
import { heal, hurt } from './health';
import { groupOf, membersOf, monsterGroups, tiedGroups, waiting } from './order';
import { IN_PLAY, type Play, type Rules } from './play';
import { allExhausted, beginRound, endRound, undecided } from './rounds';
import { scriptOf } from './script';
import { runSteps } from './steps';
import { proposeRules, watchRules } from './triggers';

function beginTurn(play: Play, figure: Figure): void {
  const { state, context } = play;
  state.turn = { figure: figure.id, steps: null };
  context.emit({ type: 'turn-began', figure: figure.id, name: nameOf(figure) });
  if (hasCondition(figure, 'regenerate')) heal(play, figure, rulesOf(play).regenerate_heal);
  if (hasCondition(figure, 'wound')) hurt(play, figure, rulesOf(play).wound_damage, 'wound');
  if (figure.hp === 0 || !hasCondition(figure, 'stun')) return;
  context.emit({ type: 'turn-skipped', name: nameOf(figure) });
  state.skipped.push(figure.id);
  endTurn(play);
}

/** A long rest brings back the items that are spent, but not those that are consumed. */
function refreshItems({ lookup, state }: Play, figure: Figure): void {
  const group = groupOf(state, figure);
  const hasRested =
    group?.kind === 'character' && group.resting && !state.skipped.includes(figure.id);
  if (figure.kind !== 'character' || !figure.used || !hasRested) return;
  figure.used = figure.used.filter((id) => lookup.items.get(id).use === 'consumed');
}

function endTurn(play: Play): void {
  const { state } = play;
  const figure = actingFigure(state);
  if (figure) {
    const isDoomed = hasCondition(figure, 'bane') && !figure.fresh.includes('bane');
    wearOff(play, figure);
    refreshItems(play, figure);
    if (isDoomed) hurt(play, figure, rulesOf(play).bane_damage, 'bane');
    proposeRules(play, 'turn-end', figure);
    state.acted.push(figure.id);
  }
  state.turn = null;
  state.attack = null;
  for (const element of state.infusing.splice(0)) setElement(play, element, 'strong');
}

/** Pays the card's consumes where possible. Returns false while waiting for a choice of element. */
function consume(play: Play, figure: MonsterFigure, group: MonsterGroup): boolean {
  const { state, context } = play;
  let asked = false;
  let place = 0;
  const pays = (wanted: ElementChoice[]): boolean => {
    const known = group.paid[place++];
    if (known !== undefined || asked) return known ?? false;
    const { name } = group;
    const elements = chooseElements(state, wanted, activeElements(state), {
      purpose: 'consume',
      name,
    });
    asked = elements === null;
    if (elements === null) return false;
    for (const element of elements) state.elements[element] = 'inert';
    if (elements.length > 0) context.emit({ type: 'consumed', name, elements });
    group.paid.push(elements.length > 0);
    return elements.length > 0;
  };
  resolveMonsterActions(play, figure, group, pays);
  if (!asked) group.gainers = membersOf(state, group).map(({ id }) => id);
  return !asked;
}

function takeTurn(play: Play, turn: Turn, figure: Figure): void {
  const group = groupOf(play.state, figure);
  const first = figure.kind === 'monster' && group?.kind === 'monster' && !group.gainers;
  if (first && !consume(play, figure, group)) return;
  if (!turn.steps) {
    const actions = resolvedActionsOf(play, figure);
    if (actions.some(({ asks }) => asks)) return void (turn.x = null);
    if (turn.x === null) delete turn.x;
    turn.steps = actions.map((action) => ({ ...action, status: 'open', touched: [] }));
  }
  if (!checkSettled(play.state)) runSteps(play);
}

/** Each type whose last figure has acted infuses. Returns false while waiting for a choice. */
function infuseForTypes(play: Play): boolean {
  const { state } = play;
  const toAct = waiting(state).map((figure) => groupOf(state, figure));
  for (const group of monsterGroups(state)) {
    if (group.infusions.length === 0 || toAct.includes(group)) continue;
    const { infusions, name } = group;
    const elements = chooseElements(state, infusions, ELEMENTS, { purpose: 'infuse', name });
    if (!elements) return false;
    for (const element of elements) infuse(play, element);
    group.infusions = [];
  }
  return true;
}

function isUp(figure: Figure | undefined): figure is Figure {
  return figure !== undefined && isStanding(figure);
}

/** Runs after every input, and continues until the players have something to decide. */
export function advance(play: Play): void {
  const followRules = (): void => {
    watchRules(play);
    applyBoosts(play);
  };
  followRules();
  runTurns(play);
  followRules();
}

function runTurns(play: Play): void {
  const { state } = play;
  // The question is rebuilt, because a correction may have changed its options.
  state.question = null;
  state.retaliations = state.retaliations.filter(
    ({ figure, attacker }) => !checkStanding(state, figure) && !checkStanding(state, attacker),
  );
  // A rule may add monsters, which must be there when the cards are drawn.
  const isDecided = undecided(state).length === 0 && scriptOf(state).proposals.length === 0;
  if (state.stage === 'initiative' && isDecided && !allExhausted(state)) beginRound(play);
  while (state.stage === 'turns') {
    if (state.turn) {
      const figure = actingFigure(state);
      if (isUp(figure)) takeTurn(play, state.turn, figure);
      if (isUp(actingFigure(state))) return;
      endTurn(play);
    }
    if (!infuseForTypes(play) || tiedGroups(state).length > 0) return;
    const [next] = waiting(state);
    if (next) beginTurn(play, next);
    else endRound(play);
  }
}

function checkActing(state: CompanionState, figure: string): string | null {
  if (state.turn?.figure === figure) return checkSettled(state);
  return `It is not the turn of ${nameOf(figureOf(state, figure))}.`;
}

export const TURN_RULES: Rules<
  'go-first' | 'step' | 'end-turn' | 'pick-element' | 'set-x' | 'infuse'
> = {
  'go-first': {
    stages: ['turns'],
    check({ state }, { group }) {
      return tiedGroups(state).some(({ id }) => id === group) ? null : 'There is no such tie.';
    },
    apply({ state }, { group: id }) {
      const highest = Math.max(...state.groups.map(({ precedence }) => precedence));
      for (const group of state.groups) if (group.id === id) group.precedence = highest + 1;
    },
  },

  /** Checks a step off, and with it those before it. */
  step: {
    stages: ['turns'],
    check({ state }, { figure, step }) {
      const open = state.turn?.steps?.[step]?.status === 'open';
      return checkActing(state, figure) ?? (open ? null : 'That step is already over.');
    },
    apply: (play, { step }) => runSteps(play, step + 1),
  },

  /** The figure's remaining automatic steps and summons still happen. */
  'end-turn': {
    stages: ['turns'],
    check: ({ state }, { figure }) => checkActing(state, figure),
    apply(play) {
      runSteps(play, Infinity);
      endTurn(play);
    },
  },

  'pick-element': {
    stages: ['turns'],
    check({ state: { question } }, { element }) {
      if (!question) return 'No element is to be chosen.';
      const offered = element === 'random' || question.options.includes(element);
      return offered ? null : 'That element is not on offer.';
    },
    apply({ state, context }, { element }) {
      const options = state.question?.options ?? [];
      state.picks.push(element === 'random' ? context.random('elements').pick(options) : element);
    },
  },

  'set-x': {
    stages: ['turns'],
    check: ({ state: { turn } }, { figure }) =>
      turn?.figure === figure && turn.x === null ? null : 'Nothing asks for X.',
    apply: ({ state }, { x }) => void (state.turn!.x = x),
  },

  infuse: { stages: IN_PLAY, apply: (play, { element }) => infuse(play, element) },
};
