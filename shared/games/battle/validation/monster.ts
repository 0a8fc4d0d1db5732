import { noSuch } from '#shared/kernel';
import { countBeads } from '../rules/beads';
import {
  BEADS,
  LIMITS,
  type BeadCounts,
  type MonsterDefinition,
  type MonsterState,
} from '../schema';
import type { ContentIndex } from '../content/content-index';
import { didYouMean, type Diagnostics } from '#shared/content/diagnostics';
import { delaysForever, reachableMoves } from '../content/flow';
import { inspectAbilities, inspectIds } from './abilities';
import { inspectEffects } from './effects';
import { monsterAt } from '../content/difficulty';
import { compileMonster } from '../content/machine';

export function inspectMonster(
  lookup: ContentIndex,
  monster: MonsterDefinition,
  diagnostics: Diagnostics,
): void {
  const stateIds = Object.keys(monster.states);
  const [first] = monster.phases;
  if (stateIds.length > LIMITS.states) {
    diagnostics.at('states').error(`${stateIds.length} states, and the limit is ${LIMITS.states}`);
    return;
  }
  if (stateIds.length === 0)
    diagnostics.at('states').error('it needs at least one state under `states`');
  if (monster.hp === undefined && first?.hp === undefined) diagnostics.error('it needs `hp`');
  if (monster.beads) inspectBag(monster.beads, diagnostics.at('beads'));
  else if (!first?.beads && !monster.minion)
    diagnostics.error('its bag is empty: it needs `beads`');

  const refersToState = stateCheck(monster);
  const start = monster.start_state;
  if (start !== undefined && start !== first?.states?.[0]) {
    refersToState(start, diagnostics.at('start_state'));
    if (stateIds.includes(start) && first?.states?.includes(start) === false) {
      diagnostics.at('start_state').error(`the start state \`${start}\` is not in the first phase`);
    }
  }
  inspectStates(lookup, monster, stateIds, diagnostics);
  inspectPhases(lookup, monster, diagnostics, refersToState);
  warnOfMissingTransitions(lookup, monster, diagnostics);
  warnOfEndlessDelay(lookup, monster, diagnostics);

  if (typeof monster.reaction === 'object') {
    diagnostics.at('reaction', 'applies').refersToEach(lookup.conditions, monster.reaction.applies);
  }
  const immunities = [
    'push',
    ...[...lookup.conditions.all, ...lookup.terrain.all].map(({ id }) => id),
  ];
  monster.immune.forEach((id, index) => {
    if (immunities.includes(id)) return;
    diagnostics.at('immune', index).error(noSuch('condition or terrain', id, immunities));
  });
  inspectEffects(lookup, monster.reward, diagnostics.at('reward'));
  inspectAbilities(lookup, monster, 'monster', diagnostics);
  inspectIds(monster.parts ?? [], 'a part', diagnostics.at('parts'));
  monster.parts?.forEach(({ on_break }, index) =>
    inspectEffects(lookup, on_break, diagnostics.at('parts', index, 'on_break'), true),
  );
  for (const level of ['story', 'heroic'] as const) {
    if (monster.difficulty?.[level])
      inspectChange(lookup, monster, level, diagnostics.at('difficulty', level));
  }
}

function stateCheck({ states }: MonsterDefinition): (id: string, place: Diagnostics) => void {
  return (id, place) => {
    if (!Object.hasOwn(states, id)) place.error(noSuch('state', id, Object.keys(states)));
  };
}

function inspectStates(
  lookup: ContentIndex,
  monster: MonsterDefinition,
  ids: readonly string[],
  diagnostics: Diagnostics,
): void {
  const refersToState = stateCheck(monster);
  for (const id of ids) {
    const [state, here] = [monster.states[id]!, diagnostics.at('states', id)];
    inspectState(lookup, id, state, here);
    if (state.else !== undefined) refersToState(state.else, here.at('else'));
    for (const [bead, next] of Object.entries(state.transitions)) {
      if (next !== undefined) refersToState(next, here.at('transitions', bead));
    }
  }
}

function inspectChange(
  lookup: ContentIndex,
  written: MonsterDefinition,
  level: 'story' | 'heroic',
  diagnostics: Diagnostics,
): void {
  const own = written.difficulty?.[level] ?? {};
  const monster = monsterAt(lookup.rules, written, level);
  const { phases } = compileMonster(lookup.rules, monster);
  const ids = Object.keys(own.states ?? {});
  inspectAbilities(lookup, own, 'monster', diagnostics);
  inspectStates(lookup, monster, ids, diagnostics);
  if (own.beads && !(monster.minion && !monster.beads)) {
    for (const { beads } of phases) inspectBag(beads, diagnostics.at('beads'));
  }
  // A misspelt id makes a new state, to which nothing leads.
  const reached = phases.flatMap((phase) => reachableMoves(phase).map(({ id }) => id));
  const known = Object.keys(written.states);
  for (const id of ids.filter((one) => !known.includes(one) && !reached.includes(one))) {
    diagnostics
      .at('states', id)
      .warning(`nothing leads to the new state \`${id}\`${didYouMean(id, known)}`);
  }
}

function inspectBag(beads: BeadCounts, diagnostics: Diagnostics): void {
  const count = countBeads(beads);
  if (count === 0) diagnostics.error('its bag is empty: it needs at least one bead');
  if (count > LIMITS.beads) diagnostics.error(`${count} beads, and the limit is ${LIMITS.beads}`);
}

function inspectState(
  lookup: ContentIndex,
  id: string,
  state: MonsterState,
  diagnostics: Diagnostics,
): void {
  diagnostics.at('applies').refersToEach(lookup.conditions, state.applies);
  inspectEffects(lookup, state.effects, diagnostics.at('effects'), true);
  if ((state.if === undefined) !== (state.else === undefined)) {
    const [given, missing] = state.if === undefined ? ['else', 'if'] : ['if', 'else'];
    diagnostics
      .at(given)
      .warning(`state \`${id}\` has no \`${missing}\`, so its \`${given}\` has no effect`);
  }
  const attackOnly = [state.power, state.agility, state.push, state.applies[0], state.modifiers[0]];
  if (state.damage === undefined && attackOnly.some((value) => value !== undefined)) {
    diagnostics.warning(`state \`${id}\` has no \`damage\`, so it does not attack; 0 is allowed`);
  }
  const longest = lookup.rules.wheel.segments - 1;
  const cost = state.wheel_cost;
  if (cost !== undefined && (cost < 1 || cost > longest * (state.windup ? 2 : 1))) {
    diagnostics.at('wheel_cost').warning(`a turn's cost is held to 1 to ${longest}, not ${cost}`);
  }
}

function inspectPhases(
  lookup: ContentIndex,
  monster: MonsterDefinition,
  diagnostics: Diagnostics,
  refersToState: (id: string, place: Diagnostics) => void,
): void {
  monster.phases.forEach((phase, index) => {
    const here = diagnostics.at('phases', index);
    const before = monster.phases[index - 1];
    if (!before && phase.threshold !== 100) {
      here.at('threshold').error('the first phase is the starting one, so its threshold is 100');
    }
    if (before && phase.threshold >= before.threshold) {
      here.at('threshold').error(`phase ${index + 1} needs a threshold below ${before.threshold}`);
    }
    if (before && phase.hp !== undefined)
      here.at('hp').warning('only the first phase can set `hp`');
    if (phase.beads) inspectBag(phase.beads, here.at('beads'));
    phase.states?.forEach((id, place) => refersToState(id, here.at('states', place)));
    for (const [id, transitions] of Object.entries(phase.transitions)) {
      refersToState(id, here.at('transitions', id));
      for (const [bead, next] of Object.entries(transitions)) {
        if (next !== undefined) refersToState(next, here.at('transitions', id, bead));
      }
    }
    inspectEffects(lookup, phase.on_enter, here.at('on_enter'), true);
    inspectAbilities(lookup, phase, 'monster', here);
  });
}

function warnOfEndlessDelay(
  lookup: ContentIndex,
  monster: MonsterDefinition,
  diagnostics: Diagnostics,
): void {
  const [move] = compileMonster(lookup.rules, monster).phases.flatMap((phase) =>
    reachableMoves(phase).filter((one) => delaysForever(lookup.rules, phase, one)),
  );
  if (!move) return;
  diagnostics
    .at('states', move.id)
    .warning(
      `from state \`${move.id}\` on, every turn delays the heroes by as much as it costs, so they never act again`,
    );
}

function warnOfMissingTransitions(
  lookup: ContentIndex,
  monster: MonsterDefinition,
  diagnostics: Diagnostics,
): void {
  const { phases } = compileMonster(lookup.rules, monster);
  for (const [id, state] of Object.entries(monster.states)) {
    const missing = BEADS.filter(
      (bead) =>
        state.transitions[bead] === undefined &&
        phases.some(
          (phase, index) =>
            phase.states.has(id) &&
            phase.beads[bead] > 0 &&
            monster.phases[index]?.transitions[id]?.[bead] === undefined,
        ),
    );
    if (missing.length === 0) continue;
    diagnostics
      .at('states', id, 'transitions')
      .warning(
        `state \`${id}\` has no transition for ${missing.join(', ')}, so it stays in that state`,
      );
  }
}
