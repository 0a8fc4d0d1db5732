import { scenarioOf, type Position } from '../content-index';
import type { Section, Treasure } from '../schema';
import type { CompanionState, Script } from '../state';
import { progressOf } from './progress';

/** For reading. To change it, use `changeScript`. */
export function scriptOf({ script }: CompanionState): Script {
  return (
    script ?? {
      begun: false,
      proposals: [],
      proposed: 0,
      shown: [],
      applied: [],
      disabled: [],
      holding: [],
      fallen: [],
      sections: [],
      looted: [],
    }
  );
}

export function changeScript(state: CompanionState): Script {
  return (state.script = scriptOf(state));
}

/** Whether a room or rule belongs to the scenario itself, or to a section that is open. */
export function isInForce(state: CompanionState, { section }: { section?: string }): boolean {
  return section === undefined || scriptOf(state).sections.includes(section);
}

/** The rooms whose doors the party has come to. */
export function doorsOf(position: Position): number[] {
  const { state } = position;
  return scenarioOf(position).rooms.flatMap((room, index) => {
    const { behind = [] } = room;
    const isNear =
      behind.length === 0 || behind.some((number) => state.revealed.includes(number - 1));
    return isNear && isInForce(state, room) && !state.revealed.includes(index) ? [index] : [];
  });
}

export function openSections(position: Position): Section[] {
  const { sections = [] } = scenarioOf(position);
  return sections.filter(({ id }) => scriptOf(position.state).sections.includes(id));
}

/** The sections that the table may open now: in play the passages, after a victory the endings. */
export function sectionsOnOffer(position: Position): Section[] {
  const { stage, result } = position.state;
  const opened = scriptOf(position.state).sections;
  if (result === 'defeat' || openSections(position).some(({ ending }) => ending)) return [];
  return (scenarioOf(position).sections ?? []).filter(
    ({ id, after = [], hidden, ending = false }) =>
      !hidden &&
      !opened.includes(id) &&
      ending === (stage === 'summary') &&
      (after.length === 0 || after.some((other) => opened.includes(other))),
  );
}

/** The rules that have come up and were never applied. That of a turn has passed with the turn. */
export function skippedRules(position: Position): number[] {
  const { shown, applied, proposals } = scriptOf(position.state);
  const { rules = [] } = scenarioOf(position);
  const dealtWith = [...applied, ...proposals.map(({ rule }) => rule)];
  return shown.filter((rule) => !dealtWith.includes(rule) && rules[rule]?.when !== 'turn-end');
}

/** Names a treasure across the campaign. */
export function treasureKey(scenario: string, room: number, treasure: number): string {
  return `${scenario}/${room}/${treasure}`;
}

/** The treasures that lie in the revealed rooms. */
export function treasuresLeft(
  position: Position,
): (Treasure & { room: number; treasure: number })[] {
  const { state } = position;
  const { id, rooms } = scenarioOf(position);
  return state.revealed
    .flatMap((room) =>
      (rooms[room]?.treasures ?? []).map((it, treasure) => ({ ...it, room, treasure })),
    )
    .filter(
      ({ room, treasure }) =>
        !scriptOf(state).looted.some((it) => it.room === room && it.treasure === treasure) &&
        !progressOf(state).treasures.includes(treasureKey(id, room, treasure)),
    );
}
