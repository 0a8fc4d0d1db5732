<script lang="ts">
  import { seatName, undecided } from '#shared/games/companion';
  import type { Seat } from '#shared/kernel';
  import { Button, Switch } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import Heading from '../parts/Heading.svelte';
  import PartyStatus from '../parts/PartyStatus.svelte';
  import Secretly from '../parts/Secretly.svelte';
  import InitiativePad from './InitiativePad.svelte';

  const desk = getDesk();
  let changing = $state<Seat | null>(null);
  const waiting = $derived(undecided(desk.view));
  const seat = $derived(
    desk.own.find((own) => own === changing) ?? desk.own.find((own) => waiting.includes(own)),
  );
  const changeable = $derived(
    desk.own.filter((own) => own !== seat && desk.view.entered.includes(own)),
  );
  const entered = $derived(desk.isPersonal ? desk.view.secrets[0]?.initiative : null);
  const ondone = (): void => void (changing = null);
</script>

<PartyStatus done={desk.view.entered} {waiting} />
{#key seat}
  {#if !seat}
    <Heading
      title={entered
        ? `Your initiative: ${entered === 'rest' ? 'long rest' : entered}`
        : 'Initiative'}
      hint="The round begins when every initiative is in."
    />
  {:else if desk.openInitiative}
    <InitiativePad {seat} {ondone} />
  {:else}
    <Secretly {seat} text="You will enter your initiative for round {desk.view.round}.">
      <InitiativePad {seat} {ondone} />
    </Secretly>
  {/if}
{/key}
<div class="row">
  {#if !desk.isPersonal && desk.own.length > 0}
    <Switch
      label="Without a cover"
      hint="For a table that calls its initiatives out."
      checked={desk.openInitiative}
      onchange={(on) => (desk.openInitiative = on)}
    />
  {/if}
  {#each changeable as own (own)}
    <Button onclick={() => (changing = own)}>
      <span class="truncate">Change for <bdi>{seatName(desk.view, own)}</bdi></span>
    </Button>
  {/each}
</div>
