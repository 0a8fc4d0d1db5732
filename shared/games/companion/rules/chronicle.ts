import { rulesOf, type Position } from '../content-index';
import type { Earnings, Encounter, Result, ScenarioRecord } from '../schema';
import type { CompanionState } from '../state';

type PackedEarnings = [
  string,
  string,
  number,
  number,
  number,
  number,
  string | null,
  number,
  number,
];
type Packed = [string, number, Result, number, [string, Encounter['option']][], PackedEarnings[]];

function packed({ scenario, level, result, rounds, encounters, earnings }: ScenarioRecord): Packed {
  return [
    scenario,
    level,
    result,
    rounds,
    encounters.map(({ event, option }) => [event, option]),
    earnings.map((it) => [
      it.seat,
      it.name,
      it.coins,
      it.gold,
      it.xp,
      it.bonusXp,
      it.goal,
      it.checks,
      Number(it.exhausted),
    ]),
  ];
}

function unpacked([scenario, level, result, rounds, encounters, earnings]: Packed): ScenarioRecord {
  return {
    scenario,
    level,
    result,
    rounds,
    encounters: encounters.map(([event, option]) => ({ event, option })),
    earnings: earnings.map(
      ([seat, name, coins, gold, xp, bonusXp, goal, checks, exhausted]): Earnings => {
        return { seat, name, coins, gold, xp, bonusXp, goal, checks, exhausted: exhausted === 1 };
      },
    ),
  };
}

/** Every record that the state holds, oldest first. */
export function recordsOf({ archive, chronicle }: CompanionState): ScenarioRecord[] {
  return [...(JSON.parse(`[${archive?.text ?? ''}]`) as Packed[]).map(unpacked), ...chronicle];
}

export function scenariosPlayed({ archive, chronicle }: CompanionState): number {
  return (archive?.count ?? 0) + chronicle.length;
}

export function scenariosWon({ archive, chronicle }: CompanionState): string[] {
  const won = chronicle
    .filter(({ result }) => result === 'victory')
    .map(({ scenario }) => scenario);
  return [...new Set([...(archive?.won ?? []), ...won])];
}

/** Moves all but the latest record to the archive, so that inputs stay as cheap as at first. */
export function archiveRecords(position: Position): void {
  const { state } = position;
  // The journals of 0.1.0, whose rulesets lack `campaign`, hash the whole chronicle.
  if (!rulesOf(position).campaign || state.chronicle.length < 2) return;
  const won = scenariosWon(state);
  const old = state.chronicle.splice(0, state.chronicle.length - 1);
  const texts = [state.archive?.text, ...old.map((record) => JSON.stringify(packed(record)))];
  const count = (state.archive?.count ?? 0) + old.length;
  state.archive = { count, won, text: texts.filter(Boolean).join() };
}
