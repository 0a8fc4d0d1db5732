import { z } from 'zod';
import { difficultySchema, type ContentIndex, type Scenario } from '#shared/games/battle';
import type { RosterHero } from '#shared/games/battle/contract';
import { Remembered } from '#renderer/ui';
import { candidatesOf, readyMadeKey, type Candidate } from '../heroes/candidates';

const choicesSchema = z.object({
  scenario: z.string().optional(),
  /** Overrides the scenario's. */
  monster: z.string().optional(),
  map: z.string().optional(),
  /** Candidates' keys in party order. If absent, the scenario's party is used. */
  party: z.array(z.string()).optional(),
  difficulty: difficultySchema.default('standard'),
  drawEachTurn: z.boolean().default(false),
  freeUndo: z.boolean().default(false),
});
type Choices = z.infer<typeof choicesSchema>;

export const choices = new Remembered('setup', choicesSchema, choicesSchema.parse({}));

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

export function chosenScenario(lookup: ContentIndex): Scenario {
  const { scenarios, rules } = lookup;
  return scenarios.find(choices.value.scenario) ?? scenarios.get(rules.quick_battle);
}

/** Heroes who were deleted since they were picked are left out. */
export function chosenParty(lookup: ContentIndex, roster: RosterHero[]): Candidate[] {
  const { party, intended_heroes } = chosenScenario(lookup);
  const keys = choices.value.party ?? party.slice(0, intended_heroes).map(readyMadeKey);
  const candidates = candidatesOf(lookup, roster);
  return [...new Set(keys)].flatMap((key) => candidates.find((one) => one.key === key) ?? []);
}

/** Adds a newly created hero to the party if there is room. */
export function joinParty(lookup: ContentIndex, roster: RosterHero[], hero: RosterHero): void {
  const keys = chosenParty(lookup, roster).map(({ key }) => key);
  if (keys.length < lookup.rules.party.max_heroes) choose({ party: [...keys, hero.id] });
}
