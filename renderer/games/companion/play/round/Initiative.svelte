<script lang="ts">
  import { seatName, undecided } from '#shared/games/companion';
  import type { Seat } from '#shared/kernel';
  import { Button, Switch } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Heading from '../parts/Heading.svelte';
  import PartyStatus from '../parts/PartyStatus.svelte';
  import SecretCover from '../parts/SecretCover.svelte';
  import InitiativePad from './InitiativePad.svelte';

  const device = getDevice();
  let changing = $state<Seat | null>(null);
  const waiting = $derived(undecided(device.view));
  const seat = $derived(
    device.own.find((own) => own === changing) ?? device.own.find((own) => waiting.includes(own)),
  );
  const changeable = $derived(
    device.own.filter((own) => own !== seat && device.view.entered.includes(own)),
  );
  const entered = $derived(device.isPersonal ? device.view.secrets[0]?.initiative : null);
  const ondone = (): void => void (changing = null);
</script>

<PartyStatus done={device.view.entered} {waiting} />
{#key seat}
  {#if !seat}
    <Heading
      title={entered
        ? `Your initiative: ${entered === 'rest' ? 'long rest' : entered}`
        : 'Initiative'}
      hint={waiting.length > 0
        ? 'The round begins when every initiative is in.'
        : 'The round begins once the special rule is dealt with.'}
    />
  {:else if device.openInitiative}
    <InitiativePad {seat} {ondone} />
  {:else}
    <SecretCover {seat} text="You will enter your initiative for round {device.view.round}.">
      <InitiativePad {seat} {ondone} />
    </SecretCover>
  {/if}
{/key}
<div class="row">
  {#if !device.isPersonal && device.own.length > 0}
    <Switch
      label="Without a cover"
      hint="For a table that calls its initiatives out."
      checked={device.openInitiative}
      onchange={(on) => (device.openInitiative = on)}
    />
  {/if}
  {#each changeable as own (own)}
    <Button onclick={() => (changing = own)}>
      <span class="truncate">Change for <bdi>{seatName(device.view, own)}</bdi></span>
    </Button>
  {/each}
</div>
