<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { describeRanks, newMonsters, scenarioOf, treasuresLeft } from '#shared/games/companion';
  import { counted, listed } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import ConfirmBar from '../parts/ConfirmBar.svelte';
  import Heading from '../parts/Heading.svelte';
  import FigureRow from '../figures/FigureRow.svelte';
  import RoomMap from './RoomMap.svelte';
  import StandeePicker from './StandeePicker.svelte';

  const device = getDevice();
  const { rooms: shown = [], missing = [] } = $derived(
    device.view.arrival ?? { rooms: [], missing: [] },
  );
  const rooms = $derived(shown.flatMap((index) => scenarioOf(device.position).rooms[index] ?? []));
  const monsters = $derived(newMonsters(device.view));
  const objectives = $derived(
    device.view.figures.filter(
      ({ id, kind }) => kind === 'objective' && device.view.arrival?.figures.includes(id),
    ),
  );
  const treasures = $derived(
    treasuresLeft(device.position).filter(({ room }) => device.view.arrival?.rooms.includes(room)),
  );
</script>

<Heading
  title={listed(rooms.map(({ name }) => name))}
  hint={rooms.map(({ description }) => description).join(' ')}
/>
<div class="tiles" style:--tile="23rem">
  <div class="stack">
    <RoomMap {monsters} />
    <div class="row">
      <p class="grow">
        {#if monsters.length > 0}
          <strong>{counted(monsters.length, 'standee')}:</strong> {describeRanks(monsters)}
        {:else}
          No monster is set up here.
        {/if}
      </p>
      {#if monsters.length > 0}
        <Button {...device.button({ type: 'randomise' })}><Dices />Randomise</Button>
      {/if}
    </div>
    {#each objectives as figure (figure.id)}<FigureRow {figure} />{/each}
    {#if treasures.length > 0}
      <p><strong>To loot:</strong> {listed(treasures.map(({ name }) => name))}</p>
    {/if}
    {#if missing.length > 0}
      <p class="text-sm">No standee is left for {listed(missing)}: leave those places empty.</p>
    {/if}
  </div>
  <div class="stack">
    {#each Map.groupBy(monsters, ({ type }) => type) as [type, figures] (type)}
      <StandeePicker {type} {figures} />
    {/each}
  </div>
</div>
<ConfirmBar label="The room is set up" />
