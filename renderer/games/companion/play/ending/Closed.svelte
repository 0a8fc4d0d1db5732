<script lang="ts">
  import { recordsOf } from '#shared/games/companion';
  import { counted } from '#shared/kernel';
  import { Portrait } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import History from './History.svelte';
  import Ending from './Ending.svelte';

  const device = getDevice();
  const { characters, reputation } = $derived(device.view);
  const chronicle = $derived(recordsOf(device.view));
  const won = $derived(chronicle.filter(({ result }) => result === 'victory').length);
</script>

<Ending
  icon="scroll-unfurled"
  isWon={won > 0}
  title="The campaign is over"
  figures="{won} of {counted(chronicle.length, 'scenario')} won · Reputation {reputation}"
>
  <p class="muted">Undo opens it again.</p>
</Ending>
<ul class="tiles">
  {#each characters as { seat, name, class: id, level, gold, xp, checks } (seat)}
    {const played = $derived(device.lookup.classes.get(id))}
    <li class="plate row">
      <Portrait icon={played.icon} size="3.8rem" />
      <div class="grow">
        <h3><bdi>{name}</bdi></h3>
        <p class="muted text-sm">Level {level} {played.name}</p>
        <p>{gold} gold · {xp} XP · {counted(checks, 'check')}</p>
      </div>
    </li>
  {/each}
</ul>
<History />
