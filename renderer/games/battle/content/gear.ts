import {
  describeItem,
  describeWeapon,
  SLOTS,
  type ContentIndex,
  type EventOf,
  type Gear,
  type Slot,
} from '#shared/games/battle';
import { listed } from '#shared/kernel';

/** A weapon or an item, as it is shown. */
export interface GearInfo {
  id: string;
  name: string;
  icon: string;
  rules: string[];
}

export function gearInfoOf(lookup: ContentIndex, id: string): GearInfo {
  const [weapon, item] = [lookup.weapons.find(id), lookup.items.find(id)];
  const { name = id, icon = 'swap-bag' } = weapon ?? item ?? {};
  const rules = weapon ? describeWeapon(lookup, weapon) : item ? describeItem(lookup, item) : [];
  return { id, name, icon, rules };
}

export function equipmentOf(lookup: ContentIndex, gear: Gear): (GearInfo & { slot: Slot })[] {
  return SLOTS.flatMap((slot) => {
    const id = gear[slot];
    return id ? [{ ...gearInfoOf(lookup, id), slot }] : [];
  });
}

/** An action's name, with the item that it handles and its options. */
export function actionName(
  lookup: ContentIndex,
  { name, item, options }: EventOf<'action_taken'>,
): string {
  const title = item ? `${name} ${gearInfoOf(lookup, item).name}` : name;
  return options ? `${title} with ${listed(options)}` : title;
}
