<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import {
    earnedLevel,
    findCharacter,
    healthAt,
    perksLeft,
    progressOf,
    seatName,
    type Character,
  } from '#shared/games/companion';
  import type { Seat } from '#shared/kernel';
  import { Button, Dialog, Portrait } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import CharacterForm from './CharacterForm.svelte';

  const device = getDevice();
  let editing = $state<Seat | null>(null);
  const stop = (): void => void (editing = null);

  /** What waits for the character on its sheet. */
  function newsFor(character: Character): string | null {
    if (earnedLevel(device.position, character) > character.level) return 'Level up';
    const { length = 0 } = device.lookup.classes.get(character.class).perks ?? {};
    if (length > 0 && perksLeft(device.position, character) > 0) return 'A perk to choose';
    return progressOf(device.view).stash.length > 0 ? 'An item to take' : null;
  }
</script>

<ul class="tiles" aria-label="The party" style:--tile="16rem">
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
        {#if device.view.stage === 'scenario'}
          {const news = $derived(newsFor(character))}
          <div class="sheet">
            <Button size="sm" onclick={() => (device.dialog = { kind: 'sheet', seat })}>
              Sheet and shop <span class="visually-hidden">of {name}</span>
              {#if news}<span class="tag bright">{news}</span>{/if}
            </Button>
          </div>
        {/if}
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
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .sheet {
    display: grid;
    flex-basis: 100%;
  }

  strong {
    display: block;
  }
</style>
