<script lang="ts">
  import {
    compileAttack,
    describeAttack,
    describeItem,
    describeReach,
    describeWeapon,
    type Codex,
  } from '../../../../shared/games/battle';
  import type { Item, Weapon } from '../../../../shared/games/battle/schema';
  import Entry from './Entry.svelte';

  interface Props {
    codex: Codex;
    gear: Weapon | Item;
    /** With its description and special actions. */
    full?: boolean;
    tag?: string;
    stacked?: boolean;
  }

  let { codex, gear, full = false, tag, stacked }: Props = $props();

  const printed = $derived.by(() => {
    if (!('family' in gear)) return { sentences: describeItem(codex, gear) };
    const sentences = describeWeapon(codex, gear);
    if (!full) return { sentences };
    const attack = compileAttack(gear.name, gear.attack);
    // The numbers stand in for the sentence that would list them.
    const [listing] = describeAttack(codex, attack);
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
  {codex}
  {tag}
  {stacked}
  name={gear.name}
  icon={gear.icon}
  flavour={full ? gear.description : undefined}
  {...printed}
/>
