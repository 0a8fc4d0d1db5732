import { refuse, type Refusal } from '#shared/kernel';
import { distance } from '#shared/tabletop/grid';
import { findGear, gearName, type ContentIndex } from '../content/content-index';
import { SLOTS, type Action, type ActionInput, type Gear, type Slot } from '../schema';
import type { BattleState, DroppedItem, Hero } from '../state';

export const SLOT_NAMES: Record<Slot, string> = {
  weapon: 'main hand',
  off_hand: 'off hand',
  shield: 'shield',
  armor: 'armour',
  accessory: 'accessory',
};

/** The slots that a weapon or item could go in, the usual one first. */
export function slotsFor(lookup: ContentIndex, id: string): Slot[] {
  const weapon = lookup.weapons.find(id);
  if (weapon) return weapon.hands === 1 ? ['weapon', 'off_hand'] : ['weapon'];
  const kind = lookup.items.find(id)?.kind;
  return kind && kind !== 'consumable' ? [kind] : [];
}

/** Pairs of slots whose contents cannot be held together, each with the reason. */
function clashes(lookup: ContentIndex, gear: Gear): { slots: [Slot, Slot]; reason: string }[] {
  const weapon = lookup.weapons.find(gear.weapon);
  const shield = lookup.items.find(gear.shield);
  const found: { slots: [Slot, Slot]; reason: string }[] = [];
  for (const slot of ['off_hand', 'shield'] as const) {
    if (weapon?.hands !== 2 || !gear[slot]) continue;
    const reason = `${weapon.name} takes both hands, leaving none for ${gearName(lookup, gear[slot])}.`;
    found.push({ slots: ['weapon', slot], reason });
  }
  if (gear.off_hand && shield && !shield.shares_hand) {
    const reason = `${shield.name} leaves no room for ${gearName(lookup, gear.off_hand)}.`;
    found.push({ slots: ['off_hand', 'shield'], reason });
  }
  return found;
}

/** Every way in which gear breaks the rules, each with the slot at fault. */
export function gearProblems(
  lookup: ContentIndex,
  gear: Gear,
): { field: Slot | 'backpack'; reason: string }[] {
  const problems: ReturnType<typeof gearProblems> = [];
  const unknown = (id: string): string => `There is no weapon or item \`${id}\`.`;
  for (const field of SLOTS) {
    const id = gear[field];
    if (id === undefined || slotsFor(lookup, id).includes(field)) continue;
    const misplaced = `${gearName(lookup, id)} does not go in the ${SLOT_NAMES[field]} slot.`;
    problems.push({ field, reason: findGear(lookup, id) ? misplaced : unknown(id) });
  }
  for (const { slots, reason } of clashes(lookup, gear)) problems.push({ field: slots[1], reason });
  for (const id of gear.backpack) {
    if (!findGear(lookup, id)) problems.push({ field: 'backpack', reason: unknown(id) });
  }
  const size = lookup.rules.inventory.backpack;
  if (gear.backpack.length > size) {
    problems.push({ field: 'backpack', reason: `The backpack is full: it holds ${size} things.` });
  }
  return problems;
}

export function checkGear(lookup: ContentIndex, gear: Gear): Refusal | null {
  const [problem] = gearProblems(lookup, gear);
  return problem ? refuse(problem.reason) : null;
}

export function emptied(gear: Gear, slot: Slot): Gear {
  const held = SLOTS.filter((other) => other !== slot && gear[other] !== undefined);
  return {
    ...Object.fromEntries(held.map((other) => [other, gear[other]])),
    backpack: gear.backpack,
  };
}

export function unpacked(gear: Gear, id: string): Gear {
  return { ...gear, backpack: gear.backpack.toSpliced(gear.backpack.indexOf(id), 1) };
}

function stowed(gear: Gear, slot: Slot): Gear {
  const id = gear[slot];
  return id === undefined ? gear : { ...emptied(gear, slot), backpack: [...gear.backpack, id] };
}

/** Takes an item from the backpack; whatever is in its way goes there instead. */
export function swapped(
  lookup: ContentIndex,
  gear: Gear,
  id: string,
  wanted?: Slot,
): Gear | Refusal {
  const slots = slotsFor(lookup, id);
  const slot = wanted ?? slots[0];
  const name = gearName(lookup, id);
  if (!slot) return refuse(`${name} is used, not equipped.`);
  if (!slots.includes(slot)) return refuse(`${name} does not go in the ${SLOT_NAMES[slot]} slot.`);
  let result: Gear = { ...stowed(unpacked(gear, id), slot), [slot]: id };
  for (const clash of clashes(lookup, result)) {
    result = stowed(result, clash.slots[0] === slot ? clash.slots[1] : clash.slots[0]);
  }
  if (result.backpack.length <= lookup.rules.inventory.backpack) return result;
  return refuse(`The backpack is full: it has no room for all that ${name} would replace.`);
}

export interface Belongings {
  gear: Gear;
  dropped: readonly DroppedItem[];
}

/** What a hero holds, and what lies on the ground, after an inventory action. */
export function handleItem(
  lookup: ContentIndex,
  state: BattleState,
  hero: Hero,
  action: Action,
  { item, slot }: ActionInput,
): Belongings | Refusal {
  if (item === undefined) return refuse(`Choose an item to ${action.name.toLowerCase()}.`);
  const { gear } = hero;
  const { dropped } = state;
  const name = gearName(lookup, item);
  const packed = gear.backpack.includes(item);
  const notPacked = refuse(`${hero.name} has no ${name} in the backpack.`);
  switch (action.inventory) {
    case 'swap': {
      const result = packed ? swapped(lookup, gear, item, slot) : notPacked;
      return 'reason' in result ? result : { gear: result, dropped };
    }
    case 'use':
      if (!packed) return notPacked;
      if (lookup.items.find(item)?.kind !== 'consumable')
        return refuse(`${name} is no consumable.`);
      return { gear: unpacked(gear, item), dropped };
    case 'drop': {
      const from = slot ?? (packed ? undefined : SLOTS.find((other) => gear[other] === item));
      if (from ? gear[from] !== item : !packed) return refuse(`${hero.name} has no ${name} there.`);
      const lighter = from ? emptied(gear, from) : unpacked(gear, item);
      return { gear: lighter, dropped: [...dropped, { item, at: hero.at }] };
    }
    case 'pick_up': {
      const place = dropped.findIndex((one) => one.item === item && isAtHand(hero, action, one));
      if (place < 0) return refuse(`No ${name} lies within reach.`);
      const heavier = { ...gear, backpack: [...gear.backpack, item] };
      return checkGear(lookup, heavier) ?? { gear: heavier, dropped: dropped.toSpliced(place, 1) };
    }
    case undefined:
      return { gear, dropped };
  }
}

export function isAtHand(hero: Hero, action: Action, item: DroppedItem): boolean {
  return distance(hero.at, item.at) <= (action.range ?? 0);
}
