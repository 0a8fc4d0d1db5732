<script lang="ts">
  import { checkBuild, slotsFor, type Item, type Slot, type Weapon } from '#shared/games/battle';
  import { Choice } from '#renderer/ui';
  import Entry from '../cards/Entry.svelte';
  import GearEntry from '../cards/GearEntry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import { reasonsAt, type StepProps } from './steps';
  import { SLOT_TITLES } from '../content/labels';

  let { lookup, build, onchange }: StepProps = $props();

  const OFF_HAND_NOTE = 'A second weapon lends only its special actions.';

  function reasonsWith(slot: Slot, id: string | undefined): string[] {
    const tried = { ...build, gear: { ...build.gear, [slot]: id } };
    return reasonsAt(checkBuild(lookup, tried), `gear.${slot}`);
  }

  function optionsFor(slot: Slot): { gear: Weapon | Item; why?: string }[] {
    return [...lookup.weapons.all, ...lookup.items.all]
      .filter(({ id }) => slotsFor(lookup, id).includes(slot))
      .map((gear) => ({ gear, why: reasonsWith(slot, gear.id)[0] }));
  }

  function equip(slot: Slot, id: string | undefined): void {
    onchange({ gear: { ...build.gear, [slot]: id } });
  }
</script>

<div>
  {#each ['armor', 'shield', 'accessory', 'off_hand'] as const as slot (slot)}
    {const options = $derived(optionsFor(slot))}
    {const usual = $derived(slot === 'off_hand' ? OFF_HAND_NOTE : undefined)}
    <CardGroup
      title={SLOT_TITLES[slot]}
      note={options.every(({ why }) => why) ? options[0]?.why : usual}
      reasons={reasonsWith(slot, build.gear[slot])}
      cell="11rem"
    >
      <Choice
        group={slot}
        label="None"
        checked={!build.gear[slot]}
        onchoose={() => equip(slot, undefined)}
      >
        <Entry {lookup} name="None" icon="interdiction" sentences={[]} stacked />
      </Choice>
      {#each options as { gear, why } (gear.id)}
        <Choice
          group={slot}
          label={gear.name}
          checked={gear.id === build.gear[slot]}
          dimmed={Boolean(why)}
          onchoose={() => equip(slot, gear.id)}
        >
          {#if 'family' in gear}
            {const lent = $derived(
              gear.actions.map((id) => lookup.actions.get(id).name).join(', '),
            )}
            <Entry {lookup} name={gear.name} icon={gear.icon} sentences={[lent]} stacked />
          {:else}
            <GearEntry {lookup} {gear} stacked />
          {/if}
        </Choice>
      {/each}
    </CardGroup>
  {/each}
</div>

<style>
  div {
    --picture: 2.1rem;
    --choice-padding: 0.55rem;
  }
</style>
