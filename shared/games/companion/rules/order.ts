import type { CompanionState, Figure, Group, MonsterFigure, MonsterGroup } from '../state';
import { characterFigures, findFigure, isStanding, monsterFigures } from './figures';

export function monsterGroupId(type: string): string {
  return `monster:${type}`;
}

export function groupOf(state: CompanionState, figure: Figure): Group | undefined {
  const own = figure.kind === 'monster' ? monsterGroupId(figure.type) : figure.id;
  const id = figure.kind === 'pet' ? figure.owner : own;
  return state.groups.find((group) => group.id === id);
}

export function monsterGroups(state: CompanionState): MonsterGroup[] {
  return state.groups.filter((group) => group.kind === 'monster');
}

/** Elites first, then by rising standee number. */
function byStandee(a: MonsterFigure, b: MonsterFigure): number {
  return Number(a.rank === 'normal') - Number(b.rank === 'normal') || a.number - b.number;
}

/** Each character with its summons, then the monsters type by type. */
export function inTableOrder(state: CompanionState): Figure[] {
  const party = characterFigures(state).flatMap((character) => [
    character,
    ...state.figures.filter((figure) => figure.kind === 'pet' && figure.owner === character.id),
  ]);
  const types = Map.groupBy(monsterFigures(state), ({ type }) => type);
  return [...party, ...[...types.values()].flatMap((figures) => figures.sort(byStandee))];
}

/** A group's figures as they act: summons, oldest first, come before their character. */
export function membersOf(state: CompanionState, group: Group): Figure[] {
  const members = state.figures.filter(
    (figure) => isStanding(figure) && groupOf(state, figure) === group,
  );
  return [
    ...members.filter((figure) => figure.kind === 'monster').sort(byStandee),
    ...members.filter((figure) => figure.kind === 'pet'),
    ...members.filter((figure) => figure.kind === 'character'),
  ];
}

/** Returns 0 for a tie that the players must break. */
function compare(a: Group, b: Group): number {
  return (
    a.initiative - b.initiative ||
    Number(a.kind === 'monster') - Number(b.kind === 'monster') ||
    b.precedence - a.precedence
  );
}

/**
 * Who has yet to begin a turn in this round. Figures revealed after their initiative has passed
 * sort to the front, so they act right after the current turn.
 */
export function waiting(state: CompanionState): Figure[] {
  return state.groups
    .toSorted(compare)
    .flatMap((group) => membersOf(state, group))
    .filter(
      ({ id, arriving }) => !arriving && id !== state.turn?.figure && !state.acted.includes(id),
    );
}

/** The tied groups among which the players must pick the next. Empty if there is no tie. */
export function tiedGroups(state: CompanionState): Group[] {
  if (state.stage !== 'turns' || state.turn || state.question) return [];
  const groups = new Set(waiting(state).flatMap((figure) => groupOf(state, figure) ?? []));
  const [first] = groups;
  const tied = [...groups].filter((group) => first && compare(first, group) === 0);
  return tied.length > 1 ? tied : [];
}

export interface Slot {
  figure: Figure;
  group: Group;
  status: 'acted' | 'skipped' | 'acting' | 'waiting' | 'arriving';
}

/** The whole round as one flat list. */
export function roundOrder(state: CompanionState): Slot[] {
  const slots = (ids: string[], status: Slot['status']): Slot[] =>
    ids.flatMap((id) => {
      const figure = findFigure(state, id);
      const group = figure && isStanding(figure) && groupOf(state, figure);
      if (!group) return [];
      return { figure, group, status: state.skipped.includes(id) ? 'skipped' : status };
    });
  const idsOf = (figures: Figure[]): string[] => figures.map(({ id }) => id);
  return [
    ...slots(state.acted, 'acted'),
    ...slots(state.turn ? [state.turn.figure] : [], 'acting'),
    ...slots(idsOf(waiting(state)), 'waiting'),
    ...slots(idsOf(state.figures.filter(({ arriving }) => arriving)), 'arriving'),
  ];
}
