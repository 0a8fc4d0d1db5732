import {
  describeItem,
  describeWeapon,
  SLOTS,
  type Codex,
  type EventOf,
  type Gear,
  type Slot,
} from '../../../../shared/games/battle';

/** A weapon or an item, as it is shown. */
export interface Belonging {
  id: string;
  name: string;
  icon: string;
  rules: string[];
}

export function belongingOf(codex: Codex, id: string): Belonging {
  const [weapon, item] = [codex.weapons.find(id), codex.items.find(id)];
  const { name = id, icon = 'swap-bag' } = weapon ?? item ?? {};
  const rules = weapon ? describeWeapon(codex, weapon) : item ? describeItem(codex, item) : [];
  return { id, name, icon, rules };
}

export function equipmentOf(codex: Codex, gear: Gear): (Belonging & { slot: Slot })[] {
  return SLOTS.flatMap((slot) => {
    const id = gear[slot];
    return id ? [{ ...belongingOf(codex, id), slot }] : [];
  });
}

/** An action's name, with the item that it handles. */
export function deedName(codex: Codex, { name, item }: EventOf<'action_taken'>): string {
  return item ? `${name} ${belongingOf(codex, item).name}` : name;
}
