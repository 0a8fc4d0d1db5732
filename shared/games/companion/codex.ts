import { Catalog } from '../../kernel';
import type { AbilityCard, CompanionContent, Ruleset, Scenario } from './schema';
import type { CompanionState } from './state';

/** The content, by id. */
export type Codex = { [Kind in keyof CompanionContent]: Catalog<CompanionContent[Kind][number]> };

export function compileCodex(content: CompanionContent): Codex {
  return {
    rulesets: new Catalog('ruleset', content.rulesets),
    classes: new Catalog('class', content.classes),
    modifier_decks: new Catalog('modifier deck', content.modifier_decks),
    monsters: new Catalog('monster', content.monsters),
    ability_decks: new Catalog('ability deck', content.ability_decks),
    scenarios: new Catalog('scenario', content.scenarios),
    goals: new Catalog('battle goal', content.goals),
    events: new Catalog('event', content.events),
  };
}

/** A position with its content: all that a question about the rules needs. */
export interface Table {
  codex: Codex;
  state: CompanionState;
}

export function rulesOf({ codex, state }: Table): Ruleset {
  return codex.rulesets.get(state.ruleset);
}

/** Once one has been chosen. */
export function scenarioOf({ codex, state }: Table): Scenario {
  return codex.scenarios.get(state.scenario ?? '');
}

export function abilityCards(codex: Codex, monster: string): AbilityCard[] {
  return codex.ability_decks.get(codex.monsters.get(monster).deck).cards;
}

export function abilityCard(codex: Codex, monster: string, index: number): AbilityCard {
  const card = abilityCards(codex, monster)[index];
  if (!card) throw new Error(`The deck of ${monster} has no card ${index}.`);
  return card;
}
