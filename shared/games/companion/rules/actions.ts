import { sumOf } from '#shared/kernel';
import { abilityCard, rulesOf, scenarioOf, type Position } from '../content-index';
import {
  evaluate,
  usesX,
  type Action,
  type Bonus,
  type ElementChoice,
  type PlainAction,
} from '../schema';
import type { ResolvedAction, Figure, MonsterFigure, MonsterGroup } from '../state';
import { scaleOf } from './levels';
import { groupOf } from './order';
import { rankFor, statLineOf } from './stats';

/** Called for each consume on a card, in order. Returns whether it was paid. */
type Pays = (elements: ElementChoice[]) => boolean;

/** A summon has no cards, and always moves and attacks. */
const PET_ACTIONS: PlainAction[] = [
  { action: 'move', value: 0 },
  { action: 'attack', value: 0 },
];

/** What X adds to a monster's own move or attack. Null if that number has no X. */
function statChange(
  { lookup, state }: Position,
  figure: Figure,
  action: PlainAction,
  X: number,
): number | null {
  const isRelative = (action.action === 'move' || action.action === 'attack') && !action.fixed;
  if (figure.kind !== 'monster' || !isRelative) return null;
  const scale = scaleOf(state, figure);
  const stat =
    statLineOf(lookup.monsters.get(figure.type), figure.rank, scale.L)[action.action] ?? 0;
  return usesX(stat) ? evaluate(stat, { ...scale, X }) - evaluate(stat, scale) : null;
}

function resolveAction(
  position: Position,
  figure: Figure,
  action: PlainAction,
  pays: Pays,
): ResolvedAction | null {
  const bonuses = 'bonuses' in action ? (action.bonuses ?? []) : [];
  const gained = bonuses.filter(({ consume }) => pays(consume));
  const bonus = (
    key: keyof Bonus & ('value' | 'range' | 'targets' | 'pierce' | 'push' | 'pull'),
  ): number => sumOf(gained, (one) => one[key] ?? 0);
  const added = gained.flatMap(({ conditions }) => conditions ?? []);
  const notes = [action, ...gained].flatMap(({ text }) => text || []);
  const { state } = position;
  const x = state.turn?.figure === figure.id ? state.turn.x : undefined;
  const scale = { ...scaleOf(state, figure.kind === 'monster' ? figure : {}), X: x ?? 0 };
  const change = statChange(position, figure, action, scale.X);
  const own = 'value' in action ? evaluate(action.value, scale) + (change ?? 0) : 0;
  const needsX = change !== null || ('value' in action && usesX(action.value));
  const common = { notes, ...(needsX && typeof x !== 'number' && { asks: true as const }) };
  const valueOver = (base: number): number =>
    Math.max(0, ('fixed' in action && action.fixed ? 0 : base) + own + bonus('value'));
  const range = Math.max(0, ('range' in action ? (action.range ?? 0) : 0) + bonus('range'));

  switch (action.action) {
    case 'move':
      return {
        action: 'move',
        value: valueOver(figure.move),
        jump: action.jump ?? false,
        ...common,
      };
    case 'attack': {
      const area = [action, ...gained].findLast((one) => one.area)?.area;
      const reach = action.range ?? figure.range;
      return {
        action: 'attack',
        value: valueOver(figure.attack),
        range: reach > 0 ? Math.max(1, reach + (action.range_change ?? 0) + bonus('range')) : 0,
        targets: Math.max(1, (action.targets ?? figure.targets) + bonus('targets')),
        pierce: figure.pierce + (action.pierce ?? 0) + bonus('pierce'),
        push: (action.push ?? 0) + bonus('push'),
        pull: (action.pull ?? 0) + bonus('pull'),
        ...(area && { area }),
        conditions: [...new Set([...figure.gives, ...(action.conditions ?? []), ...added])],
        ...common,
      };
    }
    case 'heal':
    case 'damage':
      return { action: action.action, value: valueOver(0), who: action.who, range, ...common };
    case 'apply': {
      const conditions = [...action.conditions, ...added];
      return { action: 'apply', conditions, who: action.who, range, notes };
    }
    case 'shield':
    case 'retaliate':
    case 'push':
    case 'pull':
      return { action: action.action, value: valueOver(0), range, ...common };
    case 'infuse':
      return { action: 'infuse', elements: [...action.elements], notes };
    case 'summon': {
      const rank = rankFor(action, position.state.seats.length);
      const { id, name } = position.lookup.monsters.get(action.monster);
      const health = action.health === undefined ? {} : { health: action.health };
      return rank && { action: 'summon', monster: id, name, rank, ...health, notes };
    }
    case 'other':
      return { action: 'other', notes };
    case 'trait':
      return null;
  }
}

/** The card's actions, with a boss's specials written out. */
function actionsOf(
  { lookup, state }: Position,
  figure: MonsterFigure,
  group: MonsterGroup,
): Exclude<Action, { action: 'special' }>[] {
  const { specials } = statLineOf(
    lookup.monsters.get(figure.type),
    figure.rank,
    scaleOf(state, figure).L,
  );
  return abilityCard(lookup, group.type, group.card).actions.flatMap((action) => {
    if (action.action !== 'special') return action;
    const unknown = { action: 'other', text: `Special ${action.number}` } as const;
    return specials?.[action.number - 1]?.actions ?? unknown;
  });
}

export function resolveMonsterActions(
  position: Position,
  figure: MonsterFigure,
  group: MonsterGroup,
  pays: Pays,
): ResolvedAction[] {
  const resolve = (action: PlainAction): ResolvedAction | [] =>
    resolveAction(position, figure, action, pays) ?? [];
  return actionsOf(position, figure, group).flatMap((action) => {
    if (action.action !== 'consume') return resolve(action);
    return pays(action.elements) ? action.actions.flatMap(resolve) : [];
  });
}

/** What the figure does in this round, with whatever its type has consumed so far. */
export function resolvedActionsOf(position: Position, figure: Figure): ResolvedAction[] {
  const group = groupOf(position.state, figure);
  const resolve = (action: PlainAction): ResolvedAction | [] =>
    resolveAction(position, figure, action, () => false) ?? [];
  if (figure.kind === 'pet')
    return PET_ACTIONS.flatMap(resolve).filter((action) => 'value' in action && action.value > 0);
  if (figure.kind === 'objective') {
    const objective = scenarioOf(position).objectives?.find(({ id }) => id === figure.objective);
    return objective?.actions?.flatMap(resolve) ?? [];
  }
  if (figure.kind === 'monster' && group?.kind === 'monster') {
    const paid = group.gainers?.includes(figure.id) ? [...group.paid] : [];
    return resolveMonsterActions(position, figure, group, () => paid.shift() ?? false);
  }
  if (group?.kind !== 'character' || !group.resting) return [];
  const value = rulesOf(position).long_rest_heal;
  return [{ action: 'heal', value, who: 'self', range: 0, notes: ['long rest'] }];
}

/** The figure's passive traits, from its stats and from this round's card. */
export function traitsOf(position: Position, figure: Figure): string[] {
  const group = groupOf(position.state, figure);
  const carded = figure.kind === 'monster' && group?.kind === 'monster';
  const actions = carded ? actionsOf(position, figure, group) : [];
  return [
    ...figure.traits,
    ...(figure.onDeath ? [`On death: ${figure.onDeath}`] : []),
    ...actions.flatMap((action) => (action.action === 'trait' ? action.text : [])),
  ];
}
