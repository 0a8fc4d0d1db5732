import type { Diagnostic } from '#shared/content/diagnostics';
import { standeesFor } from './rules/rooms';
import { statLineOf } from './rules/stats';
import { evaluate, PARTY, RANKS, TOP_SCENARIO_LEVEL, type CompanionContent } from './schema';

const LEVELS = Array.from({ length: TOP_SCENARIO_LEVEL + 1 }, (_, level) => level);

function warning(path: Diagnostic['path'], message: string): Diagnostic {
  return { severity: 'warning', path, message };
}

function* inspectMonsters({ monsters, ability_decks }: CompanionContent): Generator<Diagnostic> {
  for (const [index, monster] of monsters.entries()) {
    const at = ['monsters', index];
    for (const [row, { level }] of monster.levels.entries()) {
      if (monster.levels.findIndex((other) => other.level === level) === row) continue;
      const message = `level ${level} is listed twice`;
      yield { severity: 'error', path: [...at, 'levels', row, 'level'], message };
    }
    const lines = LEVELS.flatMap((L) =>
      RANKS.map((rank) => ({ L, line: statLineOf(monster, rank, L) })),
    );
    const frail = lines.find(({ L, line }) => evaluate(line.health, { C: PARTY.min, L }) < 1);
    if (frail) {
      yield warning(
        [...at, 'normal', 'health'],
        `health is below 1 at level ${frail.L}; 1 is used`,
      );
    }
    const cards = ability_decks.find(({ id }) => id === monster.deck)?.cards ?? [];
    const called = cards
      .flatMap(({ actions }) => actions)
      .map((action) => (action.action === 'special' ? action.number : 0));
    const highest = Math.max(0, ...called);
    if (lines.some(({ line }) => (line.specials?.length ?? 0) < highest)) {
      yield warning([...at, 'deck'], `its deck calls for special ${highest}, which it lacks`);
    }
  }
}

function* inspectScenarios({ scenarios, monsters }: CompanionContent): Generator<Diagnostic> {
  for (const [index, { id, requires, picture, rooms }] of scenarios.entries()) {
    if (requires.includes(id)) {
      yield warning(['scenarios', index, 'requires'], 'it requires itself');
    }
    for (const [place, room] of rooms.entries()) {
      const at = ['scenarios', index, 'rooms', place];
      if (picture && rooms.length > 1 && room.region.length < 2) {
        yield warning([...at, 'region'], `${room.name} has no region, so the map cannot show it`);
      }
      for (const { monster, normal, elite } of standeesFor([room], PARTY.max)) {
        const type = monsters.find((other) => other.id === monster);
        if (!type || normal + elite <= type.standees) continue;
        const need = `${room.name} needs ${normal + elite} standees of ${type.name}`;
        yield warning([...at, 'monsters'], `${need}, which has ${type.standees}`);
      }
    }
  }
}

/** The faults that the schemas cannot see. */
export function inspectContent(content: CompanionContent): Diagnostic[] {
  const endless = content.modifier_decks.flatMap(({ cards }, index): Diagnostic[] => {
    if (cards.some(({ rolling }) => !rolling)) return [];
    const message = 'every card is rolling, so a draw would never end';
    return [{ severity: 'error', path: ['modifier_decks', index, 'cards'], message }];
  });
  return [...endless, ...inspectMonsters(content), ...inspectScenarios(content)];
}
