<script lang="ts">
  import { seatName, unready } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import GoalCard from '../parts/GoalCard.svelte';
  import Heading from '../parts/Heading.svelte';
  import PartyStatus from '../parts/PartyStatus.svelte';
  import Secretly from '../parts/Secretly.svelte';

  const desk = getDesk();
  const waiting = $derived(unready(desk.view));
  const seat = $derived(desk.own.find((own) => waiting.includes(own)));
</script>

<PartyStatus done={desk.view.ready} {waiting} />
{#key seat}
  {#if seat}
    <Secretly {seat} text="You will see your battle goals, and keep one.">
      {#snippet children({ offered })}
        <Heading
          title="{seatName(desk.view, seat)}, keep one battle goal"
          hint="It stays secret until the scenario ends."
        />
        <div class="tiles">
          {#each offered as goal (goal)}
            <GoalCard id={goal}>
              <Button
                variant="primary"
                aria-label="Keep {desk.lookup.goals.get(goal).name}"
                onclick={() => desk.send({ type: 'goal', goal }, seat)}
              >
                Keep
              </Button>
            </GoalCard>
          {/each}
        </div>
      {/snippet}
    </Secretly>
  {:else}
    <Heading title="Battle goals" hint="Waiting for the others to keep theirs." />
  {/if}
{/key}
