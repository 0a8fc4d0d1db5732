import { PARTY, type CompanionContent, type CompanionSetup } from '../schema';
import { freeId } from '#shared/content/editing/links';
import type { Item } from '#shared/content/editing/model';

/** A playtest set-up for the item. A monster or a deck gets a one-room scenario. */
export function playtestOf(
  content: CompanionContent,
  item: Item,
): { setup: CompanionSetup; note: string; items: Item[] } {
  const { kind, value } = item;
  const setup = { characters: PARTY.min, ruleset: kind === 'rulesets' ? value.id : undefined };
  const monster =
    kind === 'monsters'
      ? content.monsters.find(({ id }) => id === value.id)
      : kind === 'ability_decks' && content.monsters.find(({ deck }) => deck === value.id);
  if (!monster) {
    const isChosen = kind === 'scenarios' || kind === 'classes';
    const note = isChosen ? `Choose ${value.name} at set-up.` : `A table that has ${value.name}.`;
    return { setup, note, items: [item] };
  }
  const ranks = monster.boss || monster.standees === 1 ? ['normal'] : ['elite', 'normal'];
  const monsters = ranks.map((rank) => {
    return { monster: monster.id, two: rank, three: rank, four: rank };
  });
  const scenario = {
    id: freeId('playtest', (wanted) => content.scenarios.some(({ id }) => id === wanted)),
    name: `Playtest: ${monster.name}`.slice(0, 120),
    goal: 'Defeat every enemy.',
    rooms: [{ name: 'Proving ground', monsters }],
  };
  const note = `Choose the scenario “${scenario.name}”.`;
  return { setup, note, items: [item, { kind: 'scenarios', value: scenario }] };
}
