<script lang="ts">
  import { findCharacter, seatName } from '#shared/games/companion';
  import { getDevice } from '../device.svelte';
  import Heading from '../parts/Heading.svelte';
  import CharacterForm from './CharacterForm.svelte';
  import PartyList from './PartyList.svelte';

  const device = getDevice();
  const seat = $derived(device.own.find((own) => !findCharacter(device.view, own)));
  const hint = device.session.isGuest
    ? 'Pick a class and a level.'
    : 'Pick a class and a level here, or share the table and let players choose on their own devices.';
</script>

{#key seat}
  {#if seat}
    <Heading title="Who is {seatName(device.view, seat)}?" {hint} />
    <CharacterForm {seat} />
  {:else}
    <Heading title="The party gathers" hint="Waiting for the others to choose their characters." />
  {/if}
{/key}
<PartyList />
