<script lang="ts">
  import { seatName } from '#shared/games/companion';
  import { Button, Dialog } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import GoalCard from '../parts/GoalCard.svelte';
  import Secretly from '../parts/Secretly.svelte';

  const desk = getDesk();
  let picked = $state(desk.view.turn?.figure);
  const seat = $derived(desk.own.find((own) => own === picked) ?? desk.own[0]);
</script>

<Dialog title="Battle goal" onclose={desk.close}>
  <div class="stack">
    {#if desk.own.length > 1}
      <div class="row">
        {#each desk.own as own (own)}
          <Button aria-pressed={own === seat} onclick={() => (picked = own)}>
            <bdi class="truncate">{seatName(desk.view, own)}</bdi>
          </Button>
        {/each}
      </div>
    {/if}
    {#key seat}
      {#if seat}
        <Secretly {seat} text="Your battle goal is behind this cover.">
          {#snippet children({ goal })}
            {#if goal}<GoalCard id={goal} />{/if}
          {/snippet}
        </Secretly>
      {/if}
    {/key}
  </div>
</Dialog>
