import type { Random } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { pointsLeft } from '../rules/build';
import { checkGear } from '../rules/inventory';
import { ATTRIBUTES, type Build, type Gear, type Item } from '../schema';

/** A legal hero. Each point goes to a random attribute, and each slot is filled if it can be. */
export function randomBuild(lookup: ContentIndex, random: Random): Build {
  const { attributes: limits, inventory } = lookup.rules;
  const attributes = { str: limits.min, dex: limits.min, mnd: limits.min, spr: limits.min };
  // A leaning for each attribute gives lopsided heroes as well as even ones.
  const leanings = ATTRIBUTES.flatMap((key) =>
    Array<typeof key>(1 + random.below(4) ** 2).fill(key),
  );
  while (pointsLeft(lookup, attributes) > 0) {
    const open = leanings.filter((key) => attributes[key] < limits.max);
    if (open.length === 0) break;
    attributes[random.pick(open)]++;
  }

  const ofKind = (kind: Item['kind']): Item[] =>
    lookup.items.all.filter((item) => item.kind === kind);
  let gear: Gear = { weapon: random.pick(lookup.weapons.all).id, backpack: [] };
  for (const slot of ['armor', 'shield', 'accessory'] as const) {
    const items = ofKind(slot);
    const fuller = items.length > 0 ? { ...gear, [slot]: random.pick(items).id } : gear;
    if (!checkGear(lookup, fuller)) gear = fuller;
  }
  const consumables = ofKind('consumable');
  const count = consumables.length > 0 ? inventory.starting_consumables : 0;
  gear.backpack = Array.from({ length: count }, () => random.pick(consumables).id);

  const heroClass = random.pick(lookup.classes.all);
  return {
    name: heroClass.name,
    description: '',
    portrait: heroClass.icon,
    class: heroClass.id,
    attributes,
    gear,
  };
}
