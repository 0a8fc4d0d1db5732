import type { ContentIndex } from '../content/content-index';
import { pointsLeft } from '../rules/build';
import { checkGear, slotsFor } from '../rules/inventory';
import { computeLoadout, type Loadout } from '../rules/loadout';
import { ATTRIBUTES, SLOTS, type Attributes, type Build, type Gear } from '../schema';

/** Every legal way to spend the attribute points. */
export function legalSpreads(lookup: ContentIndex): Attributes[] {
  const { min, max } = lookup.rules.attributes;
  let spreads: Attributes[] = [{ str: min, dex: min, mnd: min, spr: min }];
  for (const key of ATTRIBUTES) {
    spreads = spreads.flatMap((spread) => {
      const most = Math.min(max - min, pointsLeft(lookup, spread));
      return Array.from({ length: most + 1 }, (_, more) => ({ ...spread, [key]: min + more }));
    });
  }
  return spreads.filter((spread) => pointsLeft(lookup, spread) === 0);
}

/** Every legal way to fill the slots, with an empty backpack. Only the main hand must be filled. */
export function legalGear(lookup: ContentIndex): Gear[] {
  const ids = [...lookup.weapons.all, ...lookup.items.all].map(({ id }) => id);
  let outfits: Gear[] = [{ backpack: [] }];
  for (const slot of SLOTS) {
    const fitting = ids.filter((id) => slotsFor(lookup, id).includes(slot));
    outfits = outfits.flatMap((gear) => [
      ...(slot === 'weapon' ? [] : [gear]),
      ...fitting.map((id) => ({ ...gear, [slot]: id })).filter((one) => !checkGear(lookup, one)),
    ]);
  }
  return outfits;
}

/** Legal builds that are equivalent for one check. */
export interface BuildGroup {
  example: Build;
  loadout: Loadout;
  count: number;
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => unknown[]): [Item, number][] {
  const groups = Map.groupBy(items, (item) => JSON.stringify(keyOf(item)));
  return [...groups.values()].map((group) => [group[0]!, group.length]);
}

/**
 * All legal builds, of which there are hundreds of thousands, in a few groups. What attributes,
 * gear and class give is added up, so each can be grouped by itself. `matters` lists what the
 * question reads from a loadout.
 */
export function groupBuilds(
  lookup: ContentIndex,
  matters: (loadout: Loadout) => unknown[],
): BuildGroup[] {
  const bare = { class: null, attributes: null, ownAttack: null, gear: { backpack: [] } };
  const keyOf = (part: Partial<Loadout['makeup']>): unknown[] =>
    matters(computeLoadout(lookup, { ...bare, ...part }));
  const spreads = grouped(legalSpreads(lookup), (attributes) => keyOf({ attributes }));
  const outfits = grouped(legalGear(lookup), (gear) => keyOf({ gear }));
  const classes = grouped([...lookup.classes.all], ({ id }) => keyOf({ class: id }));

  return classes.flatMap(([{ id, name }, classCount]) =>
    outfits.flatMap(([gear, gearCount]) =>
      spreads.map(([attributes, spreadCount]) => ({
        example: { name, description: '', class: id, attributes, gear },
        loadout: computeLoadout(lookup, { class: id, attributes, ownAttack: null, gear }),
        count: classCount * gearCount * spreadCount,
      })),
    ),
  );
}
