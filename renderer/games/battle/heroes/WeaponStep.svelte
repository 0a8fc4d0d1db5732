<script lang="ts">
  import { WEAPON_FAMILIES } from '#shared/games/battle/schema';
  import { Choice } from '#renderer/ui';
  import GearEntry from './GearEntry.svelte';
  import Group from './Group.svelte';
  import type { StepProps } from './steps';
  import { FAMILY_NAMES } from './vocabulary';

  let { lookup, build, onchange }: StepProps = $props();
</script>

{#each WEAPON_FAMILIES as family (family)}
  <Group title={FAMILY_NAMES[family]}>
    {#each lookup.weapons.all.filter((weapon) => weapon.family === family) as weapon (weapon.id)}
      <Choice
        group="weapon"
        revealed
        label={weapon.name}
        checked={weapon.id === build.gear.weapon}
        onchoose={() => onchange({ gear: { ...build.gear, weapon: weapon.id } })}
      >
        <GearEntry {lookup} gear={weapon} full />
      </Choice>
    {/each}
  </Group>
{/each}
