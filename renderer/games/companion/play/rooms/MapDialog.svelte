<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { monsterFigures, scenarioOf } from '#shared/games/companion';
  import { Button, Dialog } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import ScenarioBrief from '../preparation/ScenarioBrief.svelte';
  import RoomMap from './RoomMap.svelte';

  const device = getDevice();
  const scenario = $derived(scenarioOf(device.position));
</script>

<Dialog title="Map" width="56rem" onclose={device.close}>
  <div class="stack">
    <div class="row">
      {#each scenario.rooms as { name }, room (room)}
        {#if !device.view.revealed.includes(room)}
          <Button {...device.closing({ type: 'reveal', room })}>
            <DoorOpen /><span class="truncate">Reveal {name}</span>
          </Button>
        {/if}
      {/each}
    </div>
    <RoomMap monsters={monsterFigures(device.view)} />
    <p class="muted text-sm">Monsters are shown where they were set up.</p>
    <ScenarioBrief {scenario} />
  </div>
</Dialog>
