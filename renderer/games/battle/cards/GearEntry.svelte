<script lang="ts">
  import {
    compileAttack,
    describeAttack,
    describeItem,
    describeReach,
    describeWeapon,
    type ContentIndex,
  } from '#shared/games/battle';
  import type { Item, Weapon } from '#shared/games/battle/schema';
  import Entry from './Entry.svelte';

  interface Props {
    lookup: ContentIndex;
    gear: Weapon | Item;
    /** With its description and special actions. */
    full?: boolean;
    tag?: string;
    stacked?: boolean;
  }

  let { lookup, gear, full = false, tag, stacked }: Props = $props();

  const printed = $derived.by(() => {
    if (!('family' in gear))
      return {
        sentences: describeItem(lookup, gear),
        actions: full && 'actions' in gear ? gear.actions : [],
      };
    const sentences = describeWeapon(lookup, gear);
    if (!full) return { sentences };
    const attack = compileAttack(gear.name, gear.attack);
    // What a formula gives, or a card's own text says, has no number to show.
    if (attack.formulas ?? attack.minRange ?? gear.text)
      return { sentences, actions: gear.actions, stacked: true };
    // The numbers replace the sentence that would list them.
    const [listing] = describeAttack(lookup, attack);
    return {
      numbers: [
        { name: 'Damage', value: attack.damage },
        { name: 'Power', value: attack.power ?? 'unguardable' },
        { name: 'Agility', value: attack.agility ?? 'undodgeable' },
        attack.area
          ? { name: 'Area', value: describeReach(attack) }
          : { name: 'Range', value: attack.range },
      ],
      sentences: sentences.filter((sentence) => sentence !== listing),
      actions: gear.actions,
      stacked: true,
    };
  });
</script>

<Entry
  {lookup}
  {tag}
  {stacked}
  name={gear.name}
  icon={gear.icon}
  flavour={full ? gear.description : undefined}
  {...printed}
/>
