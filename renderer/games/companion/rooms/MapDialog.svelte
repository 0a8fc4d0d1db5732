<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { monsterFigures, scenarioOf } from '#shared/games/companion';
  import { Button, Dialog } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import ScenarioBrief from '../preparation/ScenarioBrief.svelte';
  import RoomMap from './RoomMap.svelte';

  const desk = getDesk();
  const scenario = $derived(scenarioOf(desk.table));
</script>

<Dialog title="Map" width="56rem" onclose={desk.close}>
  <div class="stack">
    <div class="row">
      {#each scenario.rooms as { name }, room (room)}
        {#if !desk.view.revealed.includes(room)}
          <Button {...desk.closing({ type: 'reveal', room })}>
            <DoorOpen /><span class="truncate">Reveal {name}</span>
          </Button>
        {/if}
      {/each}
    </div>
    <RoomMap monsters={monsterFigures(desk.view)} />
    <p class="muted small">Monsters are shown where they were set up.</p>
    <ScenarioBrief {scenario} />
  </div>
</Dialog>
