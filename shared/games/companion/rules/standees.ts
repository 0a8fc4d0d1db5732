import type { Position } from '../content-index';
import type { Rank, Spot } from '../schema';
import type { CompanionState, MonsterFigure } from '../state';
import { drawAbilities } from './abilities';
import { checkStanding, figureOf, monsterFigures, nameOf, newFigure } from './figures';
import { scaleOf } from './levels';
import { IN_PLAY, type Play, type Rules } from './play';
import { statsOf, evaluateStats } from './stats';

const MOST_PETS = 12;

export function standeeNumbers({ lookup }: Position, type: string): number[] {
  return Array.from({ length: lookup.monsters.get(type).standees }, (_, index) => index + 1);
}

function freeNumbers(position: Position, type: string): number[] {
  const taken = monsterFigures(position.state, type).map(({ number }) => number);
  return standeeNumbers(position, type).filter((number) => !taken.includes(number));
}

/** Whether initiatives have been revealed, including while a room is set up in mid-round. */
export function isMidRound(state: CompanionState): boolean {
  return state.stage === 'turns' || state.arrival?.resume === 'turns';
}

/** Places a monster with the lowest free standee number. Null if none is left. */
export function place(
  play: Play,
  type: string,
  wanted: Rank,
  { summoned = false, at = null }: { summoned?: boolean; at?: Spot | null },
): MonsterFigure | null {
  const { lookup, state, context } = play;
  const monster = lookup.monsters.get(type);
  const [number] = freeNumbers(play, type);
  if (number === undefined) {
    context.emit({ type: 'no-standee', name: monster.name });
    return null;
  }
  const rank = monster.boss ? 'boss' : wanted;
  const figure: MonsterFigure = {
    kind: 'monster',
    ...newFigure(`m${++state.made}`, monster, statsOf(monster, rank, scaleOf(state))),
    arriving: summoned && isMidRound(state),
    type,
    rank,
    number,
    summoned,
    at,
  };
  state.figures.push(figure);
  return figure;
}

/** Brings in one monster outside a room's set-up. */
export function spawn(
  play: Play,
  { monster, rank, summoned }: { monster: string; rank: Rank; summoned: boolean },
  by: string | null,
): void {
  const figure = place(play, monster, rank, { summoned });
  if (!figure) return;
  play.context.emit({ type: 'arrived', name: nameOf(figure), by });
  if (isMidRound(play.state)) drawAbilities(play, true);
}

/** The monsters of the room that is being set up. */
export function newMonsters(state: CompanionState): MonsterFigure[] {
  return monsterFigures(state).filter(({ id }) => state.arrival?.figures.includes(id));
}

export const STANDEE_RULES: Rules<'standee' | 'randomise' | 'add-monster' | 'summon'> = {
  standee: {
    stages: IN_PLAY,
    check(position, { figure: id, number }) {
      const figure = figureOf(position.state, id);
      if (figure.kind !== 'monster') return 'Only monsters have standee numbers.';
      const { length } = standeeNumbers(position, figure.type);
      if (number > length) return `${figure.name} has standees 1 to ${length}.`;
      const holder = monsterFigures(position.state, figure.type).find((it) => it.number === number);
      const fresh = newMonsters(position.state);
      const settled = holder && fresh.includes(figure) && !fresh.includes(holder);
      return settled ? `${nameOf(holder)} is already on the board.` : null;
    },
    /** If another figure has the number, the two swap. */
    apply({ state, context }, { figure: id, number }) {
      const figure = figureOf(state, id) as MonsterFigure;
      const name = nameOf(figure);
      const holder = monsterFigures(state, figure.type).find((other) => other.number === number);
      if (holder) holder.number = figure.number;
      figure.number = number;
      if (state.stage === 'room') state.ready = [];
      else context.emit({ type: 'corrected', name, what: 'standee', to: number });
    },
  },

  randomise: {
    stages: ['room'],
    apply(play) {
      const figures = newMonsters(play.state);
      const random = play.context.random('standees');
      for (const figure of figures) figure.number = 0;
      for (const figure of figures) figure.number = random.pick(freeNumbers(play, figure.type));
      play.state.ready = [];
    },
  },

  'add-monster': {
    stages: IN_PLAY,
    check(position, { monster }) {
      const { monsters } = position.lookup;
      if (!monsters.find(monster)) return `There is ${monsters.missing(monster)}`;
      const spent = freeNumbers(position, monster).length === 0;
      return spent ? `No standee is left for ${monsters.get(monster).name}.` : null;
    },
    apply: (play, input) => spawn(play, input, null),
  },

  summon: {
    stages: IN_PLAY,
    check({ state }, { figure }) {
      if (figureOf(state, figure).kind !== 'character') return 'Only characters have summons.';
      const pets = state.figures.filter((other) => other.kind === 'pet' && other.owner === figure);
      if (pets.length >= MOST_PETS) return `A character has at most ${MOST_PETS} summons.`;
      return checkStanding(state, figure);
    },
    apply({ state, context }, { figure: owner, pet }) {
      const taken = (name: string): boolean => state.figures.some((other) => other.name === name);
      let { name } = pet;
      for (let copy = 2; taken(name); copy++) name = `${pet.name} ${copy}`;
      state.figures.push({
        kind: 'pet',
        ...newFigure(`p${++state.made}`, { ...pet, name }, evaluateStats(pet, scaleOf(state))),
        arriving: isMidRound(state),
        owner,
      });
      context.emit({ type: 'arrived', name, by: figureOf(state, owner).name });
    },
  },
};
