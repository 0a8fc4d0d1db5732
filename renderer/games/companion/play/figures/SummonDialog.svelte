<script lang="ts">
  import {
    describeStats,
    findCharacter,
    scaleOf,
    evaluateStats,
    type Pet,
  } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { Button, Dialog, Portrait } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Stepper from '../parts/Stepper.svelte';

  let { owner }: { owner: string } = $props();
  const device = getDevice();
  const character = $derived(findCharacter(device.view, owner));
  const known = $derived([
    ...(device.lookup.classes.find(character?.class)?.summons ?? []),
    ...(character?.items ?? []).flatMap((id) => device.lookup.items.get(id).summon ?? []),
  ]);
  let name = $state('');
  const stats = $state({ health: 3, move: 2, attack: 1, range: 0 });

  const summon = (pet: Pet): void => device.finish({ type: 'summon', figure: owner, pet });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    summon({ name: name.trim() || 'Summon', icon: 'magic-portal', ...stats });
  }
</script>

<Dialog title="Summon" width="41rem" onclose={device.close}>
  <form class="stack" onsubmit={submit}>
    {#each known as pet, index (index)}
      <button type="button" class="key row" onclick={() => summon(pet)}>
        <Portrait icon={pet.icon} colour="#3f8467" />
        <span class="grow">
          {pet.name}
          <small class="muted">{describeStats(evaluateStats(pet, scaleOf(device.view)))}</small>
        </span>
      </button>
    {/each}
    <h3 class="eyebrow">From a card or an item</h3>
    <input type="text" aria-label="Name" placeholder="Name" maxlength="40" bind:value={name} />
    <div class="tiles" style:--tile="9.4rem">
      {#each ['health', 'move', 'attack', 'range'] as const as key (key)}
        <Stepper
          label={capitalised(key)}
          value={stats[key]}
          min={key === 'health' ? 1 : 0}
          onstep={(by) => (stats[key] += by)}
        />
      {/each}
    </div>
    <Button type="submit">Summon it</Button>
  </form>
</Dialog>

<style>
  form button.key {
    padding: var(--space-2);
    text-align: left;
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
