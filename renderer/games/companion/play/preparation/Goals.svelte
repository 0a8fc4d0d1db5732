<script lang="ts">
  import { seatName, unready } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import GoalCard from '../parts/GoalCard.svelte';
  import Heading from '../parts/Heading.svelte';
  import PartyStatus from '../parts/PartyStatus.svelte';
  import SecretCover from '../parts/SecretCover.svelte';

  const device = getDevice();
  const waiting = $derived(unready(device.view));
  const seat = $derived(device.own.find((own) => waiting.includes(own)));
</script>

<PartyStatus done={device.view.ready} {waiting} />
{#key seat}
  {#if seat}
    <SecretCover {seat} text="You will see your battle goals, and keep one.">
      {#snippet children({ offered })}
        <Heading
          title="{seatName(device.view, seat)}, keep one battle goal"
          hint="It stays secret until the scenario ends."
        />
        <div class="tiles">
          {#each offered as goal (goal)}
            <GoalCard id={goal}>
              <Button
                variant="primary"
                aria-label="Keep {device.lookup.goals.get(goal).name}"
                onclick={() => device.send({ type: 'goal', goal }, seat)}
              >
                Keep
              </Button>
            </GoalCard>
          {/each}
        </div>
      {/snippet}
    </SecretCover>
  {:else}
    <Heading title="Battle goals" hint="Waiting for the others to keep theirs." />
  {/if}
{/key}
