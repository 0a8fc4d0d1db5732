import type { CompanionState, Figure, Group, MonsterFigure, MonsterGroup } from '../state';
import { characterFigures, findFigure, isStanding, monsterFigures } from './figures';

export function monsterGroupId(type: string): string {
  return `monster:${type}`;
}

function groupIdOf(figure: Figure): string {
  if (figure.kind === 'monster') return monsterGroupId(figure.type);
  if (figure.kind === 'objective') return `objective:${figure.objective}`;
  return figure.kind === 'pet' ? figure.owner : figure.id;
}

/** Gives each objective that has an initiative its place in the round. */
export function orderObjectives(state: CompanionState): void {
  for (const figure of state.figures) {
    if (figure.kind !== 'objective' || figure.initiative === null || groupOf(state, figure))
      continue;
    const { name, initiative } = figure;
    state.groups.push({
      kind: 'objective',
      id: groupIdOf(figure),
      name,
      initiative,
      precedence: 0,
    });
  }
}

export function groupOf(state: CompanionState, figure: Figure): Group | undefined {
  const id = groupIdOf(figure);
  return state.groups.find((group) => group.id === id);
}

export function monsterGroups(state: CompanionState): MonsterGroup[] {
  return state.groups.filter((group) => group.kind === 'monster');
}

/** Elites first, then by rising standee number. */
function byStandee(a: MonsterFigure, b: MonsterFigure): number {
  return Number(a.rank === 'normal') - Number(b.rank === 'normal') || a.number - b.number;
}

/** Each character with its summons, the objectives, then the monsters type by type. */
export function inTableOrder(state: CompanionState): Figure[] {
  const party = characterFigures(state).flatMap((character) => [
    character,
    ...state.figures.filter((figure) => figure.kind === 'pet' && figure.owner === character.id),
  ]);
  const types = Map.groupBy(monsterFigures(state), ({ type }) => type);
  const objectives = state.figures.filter(({ kind }) => kind === 'objective');
  return [
    ...party,
    ...objectives,
    ...[...types.values()].flatMap((figures) => figures.sort(byStandee)),
  ];
}

/** A group's figures as they act: summons, oldest first, come before their character. */
export function membersOf(state: CompanionState, group: Group): Figure[] {
  const members = state.figures.filter(
    (figure) => isStanding(figure) && !figure.dormant && groupOf(state, figure) === group,
  );
  return [
    ...members.filter((figure) => figure.kind === 'monster').sort(byStandee),
    ...members.filter((figure) => figure.kind === 'pet' || figure.kind === 'objective'),
    ...members.filter((figure) => figure.kind === 'character'),
  ];
}

const ON_A_TIE: Group['kind'][] = ['character', 'objective', 'monster'];

/** Returns 0 for a tie that the players must break. */
function compare(a: Group, b: Group): number {
  return (
    a.initiative - b.initiative ||
    ON_A_TIE.indexOf(a.kind) - ON_A_TIE.indexOf(b.kind) ||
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
