import { ItemIndex } from '#shared/content/item-index';
import type { AbilityCard, CompanionContent, Ruleset, Scenario } from './schema';
import type { CompanionState } from './state';

/** The content, by id. */
export type ContentIndex = {
  [Kind in keyof CompanionContent]: ItemIndex<CompanionContent[Kind][number]>;
};

export function indexContent(content: CompanionContent): ContentIndex {
  return {
    rulesets: new ItemIndex('ruleset', content.rulesets),
    classes: new ItemIndex('class', content.classes),
    modifier_decks: new ItemIndex('modifier deck', content.modifier_decks),
    monsters: new ItemIndex('monster', content.monsters),
    ability_decks: new ItemIndex('ability deck', content.ability_decks),
    scenarios: new ItemIndex('scenario', content.scenarios),
    goals: new ItemIndex('battle goal', content.goals),
    events: new ItemIndex('event', content.events),
    items: new ItemIndex('item', content.items),
  };
}

/** A state with its content, for read-only queries. */
export interface Position {
  lookup: ContentIndex;
  state: CompanionState;
}

/** The kinds of content that belong to an edition. */
export const EDITION_KINDS = ['scenarios', 'classes', 'items', 'events', 'goals'] as const;

/** The content of a campaign's editions. If they have no classes or goals, any will do. */
export function inEditions<Kind extends (typeof EDITION_KINDS)[number]>(
  { lookup, state }: { lookup: ContentIndex; state: Pick<CompanionState, 'editions'> },
  kind: Kind,
): readonly CompanionContent[Kind][number][] {
  const all: readonly CompanionContent[Kind][number][] = lookup[kind].all;
  const own = all.filter(({ edition = '' }) => state.editions?.includes(edition) ?? true);
  return own.length === 0 && (kind === 'classes' || kind === 'goals') ? all : own;
}

export function rulesOf({ lookup, state }: Position): Ruleset {
  return lookup.rulesets.get(state.ruleset);
}

/** Throws if no scenario has been chosen. */
export function scenarioOf({ lookup, state }: Position): Scenario {
  return lookup.scenarios.get(state.scenario ?? '');
}

export function abilityCards(lookup: ContentIndex, monster: string): AbilityCard[] {
  return lookup.ability_decks.get(lookup.monsters.get(monster).deck).cards;
}

export function abilityCard(lookup: ContentIndex, monster: string, index: number): AbilityCard {
  const card = abilityCards(lookup, monster)[index];
  if (!card) throw new Error(`The deck of ${monster} has no card ${index}.`);
  return card;
}
