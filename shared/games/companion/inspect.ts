import { isRecord } from '#shared/kernel';
import { quote, type Diagnostics, type Inspectors } from '#shared/content/diagnostics';
import { findIn } from '#shared/content/item-index';
import { standeesFor } from './rules/rooms';
import { statLineOf } from './rules/stats';
import { evaluate, PARTY, RANKS, SCENARIO_LEVELS } from './schema';
import type { CompanionContent, Monster, Scenario } from './schema';

function inspectMonster(
  monster: Monster,
  diagnostics: Diagnostics,
  content: CompanionContent,
): void {
  monster.levels.forEach(({ level }, row) => {
    if (monster.levels.findIndex((other) => other.level === level) === row) return;
    diagnostics.at('levels', row, 'level').error(`level ${level} is listed twice`);
  });
  const lines = SCENARIO_LEVELS.flatMap((L) =>
    RANKS.map((rank) => ({ L, line: statLineOf(monster, rank, L) })),
  );
  const tooLow = lines.find(({ L, line }) => evaluate(line.health, { C: PARTY.min, L }) < 1);
  if (tooLow) {
    diagnostics.at('normal', 'health').warning(`health is below 1 at level ${tooLow.L}; 1 is used`);
  }
  const cards = findIn(content.ability_decks, monster.deck)?.cards ?? [];
  const called = cards
    .flatMap(({ actions }) => actions)
    .map((action) => (action.action === 'special' ? action.number : 0));
  const highest = Math.max(0, ...called);
  if (lines.some(({ line }) => (line.specials?.length ?? 0) < highest)) {
    diagnostics.at('deck').warning(`its deck calls for special ${highest}, which it lacks`);
  }
}

/** Rooms, rules, objectives and sections name each other, which the schema cannot check. */
function inspectLinks(scenario: Scenario, diagnostics: Diagnostics): void {
  const { rooms, rules = [], objectives = [], sections = [] } = scenario;
  const numbers = (list: unknown[]): number[] => list.map((_, index) => index + 1);
  const known: Record<string, [string, (string | number)[]]> = {
    room: ['room', numbers(rooms)],
    rule: ['rule', numbers(rules)],
    objective: ['objective', objectives.map(({ id }) => id)],
    section: ['section', sections.map(({ id }) => id)],
  };
  const aliases: Record<string, string> = { behind: 'room', after: 'section' };
  const visit = (value: unknown, key: string, here: Diagnostics): void => {
    const [noun, ids] = known[aliases[key] ?? key.replace(/s$/, '')] ?? [];
    if (Array.isArray(value)) value.forEach((item, index) => visit(item, key, here.at(index)));
    else if (isRecord(value))
      for (const [inner, item] of Object.entries(value)) visit(item, inner, here.at(inner));
    else if (ids && value !== undefined && !ids.includes(value as string))
      here.error(`the scenario has no ${noun} ${quote(String(value))}`);
  };
  visit({ rooms, rules, sections }, '', diagnostics);
  for (const [key, list] of Object.entries({ objectives, sections })) {
    list.forEach(({ id }, index) => {
      if (list.findIndex((other) => other.id === id) < index)
        diagnostics.at(key, index, 'id').error(`${quote(id)} is used twice`);
    });
  }
  if (rooms[0]?.section)
    diagnostics.at('rooms', 0, 'section').error('the first room cannot belong to a section');
}

function inspectScenario(
  { id, requires, picture, rooms }: Scenario,
  diagnostics: Diagnostics,
  { monsters }: CompanionContent,
): void {
  if (requires.includes(id)) diagnostics.at('requires').warning('it requires itself');
  rooms.forEach((room, index) => {
    const here = diagnostics.at('rooms', index);
    if (picture && rooms.length > 1 && room.region.length < 2) {
      here.at('region').warning(`${room.name} has no region, so the map cannot show it`);
    }
    for (const { monster, normal, elite } of standeesFor([room], PARTY.max)) {
      const type = findIn(monsters, monster);
      if (!type || type.standees_of || normal + elite <= type.standees) continue;
      const need = `${room.name} needs ${normal + elite} standees of ${type.name}`;
      here.at('monsters').warning(`${need}, which has ${type.standees}`);
    }
  });
}

export const INSPECTORS: Inspectors<CompanionContent> = {
  modifier_decks({ cards }, diagnostics) {
    if (cards.every(({ rolling }) => rolling))
      diagnostics.at('cards').error('every card is rolling, so a draw would never end');
  },
  monsters: inspectMonster,
  scenarios(scenario, diagnostics, content) {
    inspectScenario(scenario, diagnostics, content);
    inspectLinks(scenario, diagnostics);
  },
};
