import { refuse, type Refusal } from '#shared/kernel';
import { findGear, gearName, type ContentIndex } from '../content/content-index';
import { emptied, swapped, unpacked } from '../rules/inventory';
import { SLOTS, type Gear, type Slot } from '../schema';
import { nextBattle } from './progress';
import type { CampaignState, Holding, InputOf, Member } from './state';

/** Camp rules work out the state that would follow, so checking and applying are one function. */
export type Changed = CampaignState | Refusal;

export function withMember(
  state: CampaignState,
  hero: number,
  change: Partial<Member>,
): CampaignState {
  return { ...state, party: state.party.with(hero, { ...state.party[hero]!, ...change }) };
}

function withGear(state: CampaignState, hero: number, gear: Gear): CampaignState {
  return withMember(state, hero, { build: { ...state.party[hero]!.build, gear } });
}

/** What a hero wears, then what it carries. */
export function holdingsOf(state: CampaignState, hero: number): Holding[] {
  const gear = state.party[hero]?.build.gear;
  return [
    ...SLOTS.flatMap((slot) => (gear?.[slot] ? [{ item: gear[slot], hero, slot }] : [])),
    ...(gear?.backpack.map((item) => ({ item, hero })) ?? []),
  ];
}

export function priceOf(lookup: ContentIndex, item: string): number {
  return findGear(lookup, item)?.price ?? lookup.rules.progression?.usual_price ?? 0;
}

export function salePriceOf(lookup: ContentIndex, item: string): number {
  return Math.floor((priceOf(lookup, item) * (lookup.rules.progression?.sale_percent ?? 0)) / 100);
}

/** All that this chapter and the earlier ones have put on sale. */
export function stockOf(lookup: ContentIndex, state: CampaignState): string[] {
  const { chapters } = lookup.campaigns.get(state.campaign);
  const reached = chapters.slice(0, nextBattle(lookup, state).chapterIndex + 1);
  return [...new Set(reached.flatMap(({ shop }) => shop))];
}

export function without(lookup: ContentIndex, state: CampaignState, holding: Holding): Changed {
  const { item, hero, slot } = holding;
  const name = gearName(lookup, item);
  if (hero === undefined) {
    const place = state.spoils.indexOf(item);
    if (place < 0) return refuse(`There is no ${name} among the spoils.`);
    return { ...state, spoils: state.spoils.toSpliced(place, 1) };
  }
  const build = state.party[hero]?.build;
  if (!build) return refuse('There is no such hero in the party.');
  const { gear } = build;
  if (slot ? gear[slot] !== item : !gear.backpack.includes(item)) {
    return refuse(`${build.name} has no ${name} there.`);
  }
  return withGear(state, hero, slot ? emptied(gear, slot) : unpacked(gear, item));
}

function packing(lookup: ContentIndex, state: CampaignState, hero: number, item: string): Changed {
  const { name, gear } = state.party[hero]!.build;
  if (gear.backpack.length >= lookup.rules.inventory.backpack) {
    const wanted = gearName(lookup, item);
    return refuse(
      `${name}’s backpack is full, with no room for ${wanted}. Sell or move something.`,
    );
  }
  return withGear(state, hero, { ...gear, backpack: [...gear.backpack, item] });
}

/** What would be worn with this put on, however full the backpack is. Null for a consumable. */
export function tryOn(lookup: ContentIndex, gear: Gear, item: string): Gear | null {
  const worn = swapped(lookup, { ...gear, backpack: [item] }, item);
  return 'reason' in worn ? null : worn;
}

/** What it replaces goes in the backpack, or with no room there among the spoils. */
function wearing(
  lookup: ContentIndex,
  state: CampaignState,
  hero: number,
  item: string,
  slot?: Slot,
): Changed {
  const { gear } = state.party[hero]!.build;
  const worn = swapped(lookup, { ...gear, backpack: [item] }, item, slot);
  if ('reason' in worn) return worn;
  const loose = [...gear.backpack, ...worn.backpack];
  const size = lookup.rules.inventory.backpack;
  const spoils = [...state.spoils, ...loose.slice(size)];
  return withGear({ ...state, spoils }, hero, { ...worn, backpack: loose.slice(0, size) });
}

export function buy(lookup: ContentIndex, state: CampaignState, input: InputOf<'buy'>): Changed {
  const { hero, item, wear } = input;
  const [name, price] = [gearName(lookup, item), priceOf(lookup, item)];
  if (!stockOf(lookup, state).includes(item)) return refuse(`The shop has no ${name}.`);
  if (price > state.gold) {
    return refuse(`${name} costs ${price} gold, and the party has ${state.gold}.`);
  }
  return (wear ? wearing : packing)(lookup, { ...state, gold: state.gold - price }, hero, item);
}

export function sell(lookup: ContentIndex, state: CampaignState, holding: Holding): Changed {
  return without(
    lookup,
    { ...state, gold: state.gold + salePriceOf(lookup, holding.item) },
    holding,
  );
}

export function handOver(
  lookup: ContentIndex,
  state: CampaignState,
  input: InputOf<'give' | 'equip'>,
): Changed {
  const { holding, hero } = input;
  const lighter = without(lookup, state, holding);
  if ('reason' in lighter) return lighter;
  if (input.type === 'equip') return wearing(lookup, lighter, hero, holding.item, input.slot);
  if (holding.hero === hero && !holding.slot) return refuse('It is in that backpack already.');
  return packing(lookup, lighter, hero, holding.item);
}
