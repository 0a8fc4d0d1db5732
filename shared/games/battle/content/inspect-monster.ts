import { noSuch } from '../../../kernel';
import { countBeads } from '../rules/beads';
import {
  BEADS,
  LIMITS,
  type BeadCounts,
  type MonsterDefinition,
  type MonsterState,
} from '../schema';
import type { Codex } from './codex';
import type { Findings } from '../../../kernel';
import { delaysForever, reachableMoves } from './flow';
import { inspectEffects } from './inspect-effects';
import { compileMonster } from './machine';

export function inspectMonster(codex: Codex, monster: MonsterDefinition, findings: Findings): void {
  const stateIds = Object.keys(monster.states);
  const [first] = monster.phases;
  if (stateIds.length > LIMITS.states) {
    findings.at('states').error(`${stateIds.length} states, and the limit is ${LIMITS.states}`);
    return;
  }
  if (stateIds.length === 0)
    findings.at('states').error('it needs at least one state under `states`');
  if (monster.hp === undefined && first?.hp === undefined) findings.error('it needs `hp`');
  if (monster.beads) inspectBag(monster.beads, findings.at('beads'));
  else if (!first?.beads && !monster.minion) findings.error('its bag is empty: it needs `beads`');

  const refersToState = (id: string, place: Findings): void => {
    if (!stateIds.includes(id)) place.error(noSuch('state', id, stateIds));
  };
  const start = monster.start_state;
  if (start !== undefined && start !== first?.states?.[0]) {
    refersToState(start, findings.at('start_state'));
    if (stateIds.includes(start) && first?.states?.includes(start) === false) {
      findings.at('start_state').error(`the start state \`${start}\` is not in the first phase`);
    }
  }
  for (const [id, state] of Object.entries(monster.states)) {
    inspectState(codex, id, state, findings.at('states', id));
    for (const [bead, next] of Object.entries(state.transitions)) {
      if (next !== undefined) refersToState(next, findings.at('states', id, 'transitions', bead));
    }
  }
  inspectPhases(codex, monster, findings, refersToState);
  warnOfMissingTransitions(codex, monster, findings);
  warnOfEndlessDelay(codex, monster, findings);

  if (typeof monster.reaction === 'object') {
    findings.at('reaction', 'applies').refersToEach(codex.conditions, monster.reaction.applies);
  }
  const immunities = [
    'push',
    ...[...codex.conditions.all, ...codex.terrain.all].map(({ id }) => id),
  ];
  monster.immune.forEach((id, index) => {
    if (immunities.includes(id)) return;
    findings.at('immune', index).error(noSuch('condition or terrain', id, immunities));
  });
  inspectEffects(codex, monster.reward, findings.at('reward'));
}

function inspectBag(beads: BeadCounts, findings: Findings): void {
  const count = countBeads(beads);
  if (count === 0) findings.error('its bag is empty: it needs at least one bead');
  if (count > LIMITS.beads) findings.error(`${count} beads, and the limit is ${LIMITS.beads}`);
}

function inspectState(codex: Codex, id: string, state: MonsterState, findings: Findings): void {
  findings.at('applies').refersToEach(codex.conditions, state.applies);
  inspectEffects(codex, state.effects, findings.at('effects'), true);
  const attackOnly = [state.power, state.agility, state.push, state.applies[0], state.modifiers[0]];
  if (state.damage === undefined && attackOnly.some((value) => value !== undefined)) {
    findings.warning(`state \`${id}\` has no \`damage\`, so it does not attack; 0 is allowed`);
  }
  const longest = codex.rules.wheel.segments - 1;
  const cost = state.wheel_cost;
  if (cost !== undefined && (cost < 1 || cost > longest * (state.windup ? 2 : 1))) {
    findings.at('wheel_cost').warning(`a turn's cost is held to 1 to ${longest}, not ${cost}`);
  }
}

function inspectPhases(
  codex: Codex,
  monster: MonsterDefinition,
  findings: Findings,
  refersToState: (id: string, place: Findings) => void,
): void {
  monster.phases.forEach((phase, index) => {
    const here = findings.at('phases', index);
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
    inspectEffects(codex, phase.on_enter, here.at('on_enter'), true);
  });
}

function warnOfEndlessDelay(codex: Codex, monster: MonsterDefinition, findings: Findings): void {
  const [move] = compileMonster(codex.rules, monster).phases.flatMap((phase) =>
    reachableMoves(phase).filter((one) => delaysForever(codex.rules, phase, one)),
  );
  if (!move) return;
  findings
    .at('states', move.id)
    .warning(
      `from state \`${move.id}\` on, every turn delays the heroes by as much as it costs, so they never act again`,
    );
}

function warnOfMissingTransitions(
  codex: Codex,
  monster: MonsterDefinition,
  findings: Findings,
): void {
  const { phases } = compileMonster(codex.rules, monster);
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
    findings
      .at('states', id, 'transitions')
      .warning(
        `state \`${id}\` has no transition for ${missing.join(', ')}, so it stays in that state`,
      );
  }
}
