import { scenarioOf, type Position } from '../content-index';
import { evaluate, type Quantity, type Rank, type Spot } from '../schema';
import type { CompanionState, MonsterFigure, Trace } from '../state';
import { drawAbilities } from './abilities';
import {
  checkStanding,
  figureOf,
  freeFigureName,
  marksOf,
  monsterFigures,
  nameOf,
  newFigure,
} from './figures';
import { scaleOf } from './levels';
import { orderObjectives } from './order';
import { IN_PLAY, type Play, type Rules } from './play';
import { statsOf, evaluateStats } from './stats';

const MOST_PETS = 12;

const MOST_OBJECTIVES = 40;

/** The monster whose standees this one is played with. */
function standeeOwner({ lookup }: Position, type: string): string {
  const chain = new Set([type]);
  for (const id of chain) chain.add(lookup.monsters.get(id).standees_of ?? id);
  return [...chain].at(-1)!;
}

export function standeeNumbers(position: Position, type: string): number[] {
  const { standees } = position.lookup.monsters.get(standeeOwner(position, type));
  return Array.from({ length: standees }, (_, index) => index + 1);
}

/** The figures in play that use the same standees as this monster. */
function sharers(position: Position, type: string): MonsterFigure[] {
  const owner = standeeOwner(position, type);
  return monsterFigures(position.state).filter((it) => standeeOwner(position, it.type) === owner);
}

function freeNumbers(position: Position, type: string): number[] {
  const taken = sharers(position, type).map(({ number }) => number);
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
  {
    summoned = false,
    at = null,
    ...marks
  }: { summoned?: boolean; at?: Spot | null } & Pick<Trace, 'marker' | 'tags'>,
): MonsterFigure | null {
  const { lookup, state, context } = play;
  const monster = lookup.monsters.get(type);
  const [number] = freeNumbers(play, type);
  if (number === undefined) {
    context.emit({ type: 'no-standee', name: monster.name });
    return null;
  }
  const rank = monster.boss ? 'boss' : wanted;
  const { level, side } = scenarioOf(play).roles?.find((it) => it.monster === type) ?? {};
  const role = { ...(level ? { levelChange: level } : {}), ...(side && { side }) };
  const figure: MonsterFigure = {
    kind: 'monster',
    ...newFigure(`m${++state.made}`, monster, statsOf(monster, rank, scaleOf(state, role))),
    arriving: summoned && isMidRound(state),
    type,
    rank,
    number,
    summoned,
    at,
    ...role,
    ...marksOf(marks),
  };
  state.figures.push(figure);
  return figure;
}

/** Gives a monster the stats of its rank and level. It keeps the damage that it has taken. */
export function refreshStats({ lookup, state }: Position, figure: MonsterFigure): void {
  const damage = figure.maxHp - figure.hp;
  const monster = lookup.monsters.get(figure.type);
  Object.assign(figure, statsOf(monster, figure.rank, scaleOf(state, figure)));
  figure.hp = Math.max(1, figure.maxHp - damage);
  delete figure.boost;
}

/** Returns the ids of the new figures. */
export function placeObjectives(
  play: Play,
  { objective: id, count, marker: own }: { objective: string; count: Quantity; marker?: string },
): string[] {
  const { state, context } = play;
  const objective = scenarioOf(play).objectives?.find((other) => other.id === id);
  if (!objective) return [];
  const { icon, health, escort = false, initiative = null } = objective;
  const marker = own ?? objective.marker;
  const length = Math.min(MOST_OBJECTIVES, evaluate(count, scaleOf(state)));
  const placed = Array.from({ length }, () => {
    const name = freeFigureName(state, objective.name);
    const figure = newFigure(
      `o${++state.made}`,
      { name, icon },
      evaluateStats({ health }, scaleOf(state)),
    );
    state.figures.push({
      kind: 'objective',
      ...figure,
      objective: id,
      escort,
      initiative,
      ...marksOf({ marker }),
    });
    context.emit({ type: 'arrived', name, by: null, ...(marker && { near: marker }) });
    return figure.id;
  });
  if (isMidRound(state)) orderObjectives(state);
  return placed;
}

/** Brings in one monster outside a room's set-up. */
export function spawn(
  play: Play,
  {
    monster,
    rank,
    summoned,
    hp = Infinity,
  }: { monster: string; rank: Rank; summoned: boolean; hp?: number },
  by: string | null,
): void {
  const figure = place(play, monster, rank, { summoned });
  if (!figure) return;
  figure.hp = Math.max(1, Math.min(hp, figure.maxHp));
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
      const holder = sharers(position, figure.type).find((it) => it.number === number);
      const fresh = newMonsters(position.state);
      const settled = holder && fresh.includes(figure) && !fresh.includes(holder);
      return settled ? `${nameOf(holder)} is already on the board.` : null;
    },
    /** If another figure has the number, the two swap. */
    apply(play, { figure: id, number }) {
      const { state, context } = play;
      const figure = figureOf(state, id) as MonsterFigure;
      const name = nameOf(figure);
      const holder = sharers(play, figure.type).find((other) => other.number === number);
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
      const name = freeFigureName(state, pet.name);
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
