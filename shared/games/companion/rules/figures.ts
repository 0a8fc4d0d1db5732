import type { Seat } from '#shared/kernel';
import type { Character, Side } from '../schema';
import type {
  CharacterFigure,
  CompanionState,
  Figure,
  MonsterFigure,
  Stats,
  Trace,
} from '../state';

export function findFigure(state: CompanionState, id: string | undefined): Figure | undefined {
  return state.figures.find((figure) => figure.id === id);
}

/** For an id that has been checked. Throws if there is no such figure. */
export function figureOf(state: CompanionState, id: string): Figure {
  const figure = findFigure(state, id);
  if (!figure) throw new Error(`There is no figure ${id}.`);
  return figure;
}

export function findCharacter(state: CompanionState, seat: Seat): Character | undefined {
  return state.characters.find((character) => character.seat === seat);
}

export function seatName(state: CompanionState, seat: Seat): string {
  if (!state.seats.includes(seat)) return 'The table';
  return findCharacter(state, seat)?.name ?? `Character ${state.seats.indexOf(seat) + 1}`;
}

export function characterFigures(state: CompanionState): CharacterFigure[] {
  return state.figures.filter((figure) => figure.kind === 'character');
}

export function monsterFigures(state: CompanionState, type?: string): MonsterFigure[] {
  const monsters = state.figures.filter((figure) => figure.kind === 'monster');
  return type === undefined ? monsters : monsters.filter((figure) => figure.type === type);
}

/** An exhausted character stays in the list, but is off the board. */
export function isStanding(figure: Figure): boolean {
  return figure.kind !== 'character' || !figure.exhausted;
}

export function sideOf(figure: Figure): Side {
  if (figure.kind === 'monster') return figure.side ?? 'enemy';
  return figure.kind === 'objective' && !figure.escort ? 'enemy' : 'ally';
}

export function areEnemies(a: Figure, b: Figure): boolean {
  return sideOf(a) !== sideOf(b);
}

/** A figure's marker and tags, without the keys that it lacks. */
export function marksOf({
  marker,
  tags,
}: Pick<Trace, 'marker' | 'tags'>): Pick<Trace, 'marker' | 'tags'> {
  return { ...(marker && { marker }), ...(tags && { tags: [...tags] }) };
}

export function traceOf(state: CompanionState, figure: Figure): Trace {
  const seat = figure.kind === 'pet' ? figure.owner : figure.id;
  const other = figure.kind === 'objective' ? figure.objective : findCharacter(state, seat)?.class;
  const type = figure.kind === 'monster' ? figure.type : (other ?? '');
  return { kind: figure.kind, type, ...marksOf(figure) };
}

/** The wanted name, numbered if a figure has it. */
export function freeFigureName(state: CompanionState, wanted: string): string {
  let name = wanted;
  const isTaken = (): boolean => state.figures.some((other) => other.name === name);
  for (let copy = 2; isTaken(); copy++) name = `${wanted} ${copy}`;
  return name;
}

export function actingFigure(state: CompanionState): Figure | undefined {
  return findFigure(state, state.turn?.figure);
}

/** Such as "Reed Stalker 3". */
export function nameOf(figure: Figure): string {
  const numbered = figure.kind === 'monster' && figure.rank !== 'boss';
  return numbered ? `${figure.name} ${figure.number}` : figure.name;
}

export function checkStanding(state: CompanionState, id: string): string | null {
  const figure = findFigure(state, id);
  if (!figure) return 'That figure is no longer in play.';
  return isStanding(figure) ? null : `${figure.name} is exhausted.`;
}

type NewFigure = Omit<CharacterFigure, 'kind' | 'exhausted' | 'goal' | 'achieved'>;

/** The fields common to all figures, at full health. */
export function newFigure(
  id: string,
  { name, icon }: { name: string; icon?: string },
  stats: Stats,
): NewFigure {
  return {
    id,
    name,
    icon: icon ?? null,
    ...stats,
    hp: stats.maxHp,
    conditions: [],
    fresh: [],
    roundShield: 0,
    roundRetaliate: 0,
    roundRetaliateRange: 0,
    arriving: false,
    xp: 0,
    coins: 0,
  };
}
