<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { findCharacter, healthAt, seatName } from '#shared/games/companion';
  import type { Seat } from '#shared/kernel';
  import { Button, Dialog, Portrait } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import CharacterForm from './CharacterForm.svelte';

  const device = getDevice();
  let editing = $state<Seat | null>(null);
  const stop = (): void => void (editing = null);
</script>

<ul class="tiles" aria-label="The party" style:--tile="13rem">
  {#each device.view.seats as seat (seat)}
    {const character = $derived(findCharacter(device.view, seat))}
    {const chosen = $derived(device.lookup.classes.find(character?.class))}
    {const name = $derived(seatName(device.view, seat))}
    <li class="plate">
      <Portrait icon={chosen?.icon} side={chosen ? 'hero' : 'neutral'} size="2.6rem" />
      <span class="grow">
        <strong class="truncate"><bdi>{name}</bdi></strong>
        <span class="muted text-sm">
          {#if character && chosen}
            Level {character.level} {chosen.name}, {healthAt(chosen, character.level)} HP
          {:else}
            Not chosen yet
          {/if}
        </span>
      </span>
      {#if character && device.own.includes(seat)}
        <Button variant="ghost" label="Change {name}" onclick={() => (editing = seat)}>
          <Pencil />
        </Button>
      {/if}
    </li>
  {/each}
</ul>

{#if editing}
  <Dialog title={seatName(device.view, editing)} width="60rem" onclose={stop}>
    <CharacterForm seat={editing} ondone={stop} />
  </Dialog>
{/if}

<style>
  ul li.plate {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  strong {
    display: block;
  }
</style>
