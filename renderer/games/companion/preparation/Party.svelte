<script lang="ts">
  import { findCharacter, seatName } from '#shared/games/companion';
  import { getDesk } from '../desk.svelte';
  import Heading from '../parts/Heading.svelte';
  import CharacterForm from './CharacterForm.svelte';
  import PartyList from './PartyList.svelte';

  const desk = getDesk();
  const seat = $derived(desk.own.find((own) => !findCharacter(desk.view, own)));
  const hint = desk.session.isGuest
    ? 'Pick a class and a level.'
    : 'Pick a class and a level here, or share the table and let players choose on their own devices.';
</script>

{#key seat}
  {#if seat}
    <Heading title="Who is {seatName(desk.view, seat)}?" {hint} />
    <CharacterForm {seat} />
  {:else}
    <Heading title="The party gathers" hint="Waiting for the others to choose their characters." />
  {/if}
{/key}
<PartyList />
