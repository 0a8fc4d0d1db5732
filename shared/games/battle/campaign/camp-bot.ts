import type { ContentIndex } from '../content/content-index';
import { buildSheet } from '../rules/build';
import type { Build, Item } from '../schema';
import { afterCampInput, type CampInput } from './camp';
import { campInputs } from './choices';
import type { CampaignState } from './state';

/** It likes each hero to carry this many things that heal. */
const HEALING_ITEMS = 2;

function heals(item: Item | undefined): boolean {
  return item?.effects.some(({ action }) => action === 'heal') ?? false;
}

/** A rough measure of a hero. Only the better of two defences is much use. */
function strengthOf(lookup: ContentIndex, build: Build): number {
  const { maxHp, openingHand, potency, stats, attack } = buildSheet(lookup, build);
  const defences = [stats.evasion.total, stats.armor.total + stats.guard.total];
  const defence = Math.max(...defences) + Math.min(...defences) / 3;
  const offence = (attack.power ?? 0) + (attack.agility ?? 0) / 2;
  return 2 * maxHp + defence + offence + 0.75 * openingHand + (potency + stats.speed.total) / 2;
}

/** How much it wants an input. At 0 or less it leaves it. */
function priorityOf(lookup: ContentIndex, state: CampaignState, input: CampInput): number {
  if (input.type === 'rest') return 500;
  if (input.type === 'sell') {
    const { item, slot } = input.holding;
    const kind = lookup.items.find(item)?.kind;
    // Outgrown armour and trinkets; whatever is better has been put on by now.
    return kind && kind !== 'consumable' && !slot ? 50 : 0;
  }
  const after = afterCampInput(lookup, state, input);
  if ('reason' in after) return 0;
  const [before, now] = [state.party[input.hero]!, after.party[input.hero]!];
  const gain = (): number => strengthOf(lookup, now.build) - strengthOf(lookup, before.build);
  if (input.type === 'train' || input.type === 'specialise') return 400 + gain();
  const item = lookup.items.find(input.type === 'buy' ? input.item : input.holding.item);
  if (input.type === 'use') return before.wounds === now.wounds || before.wounds > 1 ? 300 : 0;
  // It keeps the weapons that the players chose, and takes nothing from another hero.
  if (!item || (input.type !== 'buy' && input.holding.hero !== undefined)) return 0;
  if (item.kind !== 'consumable') {
    const keepsWeapons = now.build.gear.weapon === before.build.gear.weapon;
    if (!keepsWeapons || gain() <= 0) return 0;
    return (input.type === 'buy' ? 10 : 100) + gain();
  }
  const carried = before.build.gear.backpack.filter((id) => heals(lookup.items.find(id))).length;
  if (input.type === 'give') return 60 - carried;
  if (!heals(item) || carried >= HEALING_ITEMS) return 0;
  return carried === 0 ? 30 : 1;
}

/**
 * A simple policy for camp: rest, train, wear the best of the spoils, sell what is outgrown, buy
 * a remedy each, then better gear. Null when there is nothing more that it would do.
 */
export function campBot(lookup: ContentIndex, state: CampaignState): CampInput | null {
  let choice: CampInput | null = null;
  let best = 0;
  for (const input of campInputs(lookup, state)) {
    const priority = priorityOf(lookup, state, input);
    if (priority > best) [choice, best] = [input, priority];
  }
  return choice;
}
