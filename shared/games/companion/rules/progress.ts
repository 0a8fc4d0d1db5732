import { inEditions, rulesOf, type Position } from '../content-index';
import type { Character, Need, Progress, Scenario, ShopItem } from '../schema';
import type { CompanionState } from '../state';
import { scenariosWon } from './chronicle';

/** For reading. To change it, use `changeProgress`. */
export function progressOf({ progress }: CompanionState): Progress {
  return (
    progress ?? {
      prosperity: 0,
      achievements: [],
      unlocked: [],
      blocked: [],
      classes: [],
      designs: [],
      stash: [],
      treasures: [],
      bench: [],
      retired: [],
    }
  );
}

export function changeProgress(state: CompanionState): Progress {
  return (state.progress = progressOf(state));
}

export function addOnce<Entry>(list: Entry[], ...entries: Entry[]): void {
  for (const entry of entries) if (!list.includes(entry)) list.push(entry);
}

/** Removes the first such entry, if there is one. */
export function removeOne<Entry>(list: Entry[], entry: Entry): void {
  if (list.includes(entry)) list.splice(list.indexOf(entry), 1);
}

export function timesIn<Entry>(list: readonly Entry[] | undefined, entry: Entry): number {
  return list?.filter((other) => other === entry).length ?? 0;
}

export function hasWon(state: CompanionState, id: string): boolean {
  return scenariosWon(state).includes(id);
}

/** The scenarios that should have been won first. They warn, and do not forbid. */
export function unmetRequirements(state: CompanionState, { requires }: Scenario): string[] {
  return requires.filter((id) => !hasWon(state, id));
}

export function isMet(
  state: CompanionState,
  { won = [], achievements = [], without = [] }: Need,
): boolean {
  const held = progressOf(state).achievements;
  return (
    won.every((id) => hasWon(state, id)) &&
    achievements.every((name) => timesIn(held, name) >= timesIn(achievements, name)) &&
    !without.some((name) => held.includes(name))
  );
}

/** `waiting` is unlocked, with a requirement that is not met. */
export type ScenarioStatus = 'open' | 'waiting' | 'won' | 'blocked' | 'locked';

export function statusOf(state: CompanionState, scenario: Scenario): ScenarioStatus {
  const { id, locked, needs = [] } = scenario;
  const { unlocked, blocked } = progressOf(state);
  if (hasWon(state, id)) return 'won';
  if (locked && !unlocked.includes(id)) return 'locked';
  if (blocked.includes(id)) return 'blocked';
  const isAllowed = needs.length === 0 || needs.some((need) => isMet(state, need));
  return isAllowed && unmetRequirements(state, scenario).length === 0 ? 'open' : 'waiting';
}

function stepsReached(steps: readonly number[] | undefined, value: number): number {
  return steps?.filter((step) => value >= step).length ?? 0;
}

export function prosperityLevel(position: Position): number {
  const { prosperity } = progressOf(position.state);
  return 1 + stepsReached(rulesOf(position).campaign?.prosperity_levels, prosperity);
}

/** The level that the character's XP has earned. */
export function earnedLevel(position: Position, { xp }: Character): number {
  return 1 + stepsReached(rulesOf(position).campaign?.level_xp, xp);
}

export function perksLeft(position: Position, character: Character): number {
  const { level, checks, extraPerks = 0, perks = [] } = character;
  const fromChecks = Math.floor(checks / (rulesOf(position).campaign?.checks_per_perk ?? Infinity));
  return level - 1 + fromChecks + extraPerks - perks.length;
}

/** The party, then the bench. */
export function rosterOf(state: CompanionState): Character[] {
  return [...state.characters, ...progressOf(state).bench];
}

/** The items that the party holds, once for each copy. */
export function heldItems(state: CompanionState): string[] {
  return [...rosterOf(state).flatMap(({ items = [] }) => items), ...progressOf(state).stash];
}

export function shopItems(position: Position): ShopItem[] {
  const [level, { designs }] = [prosperityLevel(position), progressOf(position.state)];
  const stock = inEditions(position, 'items').filter(
    ({ prosperity = Infinity }) => prosperity <= level,
  );
  return position.lookup.items.all.filter(
    (item) => stock.includes(item) || designs.includes(item.id),
  );
}

export function copiesLeft(state: CompanionState, { id, copies }: ShopItem): number {
  return Math.max(0, copies - timesIn(heldItems(state), id));
}

export function priceOf(position: Position, { cost }: ShopItem): number {
  const { reputation } = position.state;
  const steps = stepsReached(rulesOf(position).campaign?.reputation_steps, Math.abs(reputation));
  return Math.max(0, cost - Math.sign(reputation) * steps);
}

export function resaleOf({ cost }: ShopItem): number {
  return Math.floor(cost / 2);
}
