<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import {
    describeProposal,
    doorsOf,
    monsterFigures,
    openSections,
    recalled,
    scenarioOf,
    scriptOf,
    sectionsOnOffer,
    skippedRules,
  } from '#shared/games/companion';
  import { Button, Dialog } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import ScenarioBrief from '../preparation/ScenarioBrief.svelte';
  import RoomMap from './RoomMap.svelte';

  const device = getDevice();
  const scenario = $derived(scenarioOf(device.position));
  const notes = $derived.by(() => {
    const { applied, disabled } = scriptOf(device.view);
    return new Set(
      applied.flatMap((rule) => (!disabled.includes(rule) && scenario.rules?.[rule]?.note) || []),
    );
  });
</script>

<Dialog title="Map" width="56rem" onclose={device.close}>
  <div class="stack">
    <div class="row">
      {#each doorsOf(device.position) as room (room)}
        <Button {...device.closing({ type: 'reveal', room })}>
          <DoorOpen /><span class="truncate">Reveal {scenario.rooms[room]?.name}</span>
        </Button>
      {/each}
      {#each sectionsOnOffer(device.position) as { id, name } (id)}
        <Button {...device.closing({ type: 'open-section', section: id })}>
          <BookOpen /><span class="truncate">Read {name}</span>
        </Button>
      {/each}
    </div>
    {#each skippedRules(device.position) as rule (rule)}
      {const { lines } = $derived(
        describeProposal(device.position, recalled(device.position, rule), 1),
      )}
      <div class="plate row">
        <p class="grow text-sm">
          <strong>Skipped.</strong>
          {scenario.rules?.[rule]?.note}
          {lines.join('. ')}
        </p>
        <Button {...device.closing({ type: 'recall-rule', rule })}>Bring it back</Button>
      </div>
    {/each}
    <RoomMap monsters={monsterFigures(device.view)} />
    {#if scenario.picture}<p class="muted text-sm">
        Monsters are shown where they were set up.
      </p>{/if}
    <ScenarioBrief {scenario} />
    {#each openSections(device.position) as { id, name, text } (id)}
      {#if text}<p class="prose"><strong>{name}.</strong> {text}</p>{/if}
    {/each}
    {#each notes as note (note)}<p class="prose"><strong>Special rule.</strong> {note}</p>{/each}
  </div>
</Dialog>
