<script lang="ts">
  import { seatName } from '#shared/games/companion';
  import { Button, Dialog } from '#renderer/ui';
  import { getDevice } from './device.svelte';
  import GoalCard from './parts/GoalCard.svelte';
  import SecretCover from './parts/SecretCover.svelte';

  const device = getDevice();
  let picked = $state(device.view.turn?.figure);
  const seat = $derived(device.own.find((own) => own === picked) ?? device.own[0]);
</script>

<Dialog title="Battle goal" onclose={device.close}>
  <div class="stack">
    {#if device.own.length > 1}
      <div class="row">
        {#each device.own as own (own)}
          <Button aria-pressed={own === seat} onclick={() => (picked = own)}>
            <bdi class="truncate">{seatName(device.view, own)}</bdi>
          </Button>
        {/each}
      </div>
    {/if}
    {#key seat}
      {#if seat}
        <SecretCover {seat} text="Your battle goal is behind this cover.">
          {#snippet children({ goal })}
            {#if goal}<GoalCard id={goal} />{/if}
          {/snippet}
        </SecretCover>
      {/if}
    {/key}
  </div>
</Dialog>
