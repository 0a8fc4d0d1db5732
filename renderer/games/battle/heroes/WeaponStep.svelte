<script lang="ts">
  import { WEAPON_FAMILIES } from '#shared/games/battle/schema';
  import { Choice } from '#renderer/ui';
  import GearEntry from '../cards/GearEntry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import type { StepProps } from './steps';
  import { FAMILY_NAMES } from '../content/labels';

  let { lookup, build, onchange }: StepProps = $props();
</script>

{#each WEAPON_FAMILIES as family (family)}
  <CardGroup title={FAMILY_NAMES[family]}>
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
  </CardGroup>
{/each}
