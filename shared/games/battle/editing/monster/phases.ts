import {
  countBeads,
  monsterSchema,
  NO_BEADS,
  phaseSchema,
  type BeadCounts,
  type MonsterDefinition,
  type Phase,
} from '../..';
import { sameData, withValueAt, type Path } from '#shared/content/editing/data';

const FULL_HP = 100;
const OPENING = phaseSchema.parse({ threshold: FULL_HP });

export function hasRoomForPhase({ phases }: MonsterDefinition): boolean {
  return monsterSchema.shape.phases.safeParse([...phases, OPENING].map(() => OPENING)).success;
}

/** The new last phase begins at half the HP of the one before, and is like it in all else. */
export function addPhase(monster: MonsterDefinition): MonsterDefinition {
  if (!hasRoomForPhase(monster)) return monster;
  const phases = monster.phases.length > 0 ? monster.phases : [OPENING];
  const half = (phases.at(-1) ?? OPENING).threshold / 2;
  const threshold = half >= 1 ? Math.floor(half) : half;
  return { ...monster, phases: [...phases, { ...OPENING, threshold }] };
}

/** Values that the next phase inherited are copied into it, so it plays as before. */
export function removePhase(monster: MonsterDefinition, index: number): MonsterDefinition {
  const [removed, next] = monster.phases.slice(index);
  if (!removed || monster.phases.length < 2) return monster;
  if (!next) return withPhases(monster, monster.phases.slice(0, -1));
  const { beads, states, hp } = removed;
  const merged: Phase = {
    ...(beads && { beads }),
    ...(states && { states }),
    ...next,
    ...(index === 0 && { threshold: FULL_HP, ...(hp !== undefined && { hp }) }),
    stats: { ...removed.stats, ...next.stats },
  };
  const start = index === 0 ? merged.states?.[0] : undefined;
  const started = start === undefined ? monster : { ...monster, start_state: start };
  return withPhases(started, monster.phases.toSpliced(index, 2, merged));
}

function withPhases(monster: MonsterDefinition, phases: Phase[]): MonsterDefinition {
  return { ...monster, phases: sameData(phases, [OPENING]) ? [] : phases };
}

/** `hp` and `beads` may stand on the monster or in its first phase; an edit goes where they are. */
export function hpPath({ hp, phases }: MonsterDefinition): Path {
  return hp === undefined && phases[0]?.hp !== undefined ? ['phases', 0, 'hp'] : ['hp'];
}

export function bagPath({ phases }: MonsterDefinition, phase: number): Path {
  return phase > 0 || phases[0]?.beads ? ['phases', phase, 'beads'] : ['beads'];
}

export function bagOf(monster: MonsterDefinition, phase: number): BeadCounts {
  const filling = monster.phases.slice(0, phase + 1).findLast(({ beads }) => beads);
  return filling?.beads ?? monster.beads ?? NO_BEADS;
}

/** A later phase whose bag equals the one before follows it again. A minion may have none. */
export function setBag(
  monster: MonsterDefinition,
  phase: number,
  beads: BeadCounts,
): MonsterDefinition {
  const isNeedless =
    phase > 0
      ? sameData(beads, bagOf(monster, phase - 1))
      : monster.minion !== undefined && countBeads(beads) === 0;
  return withValueAt(monster, bagPath(monster, phase), isNeedless ? undefined : beads);
}
