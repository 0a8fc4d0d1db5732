<script lang="ts">
  import { counted } from '../../../ui';
  import { getDesk } from '../desk.svelte';
  import Heading from '../parts/Heading.svelte';
  import Chronicle from './Chronicle.svelte';

  const desk = getDesk();
</script>

<Heading
  title="The campaign is over"
  hint="The party's reputation ended at {desk.view.reputation}. Undo opens the campaign again."
/>
<ul class="tiles">
  {#each desk.view.characters as { seat, name, level, gold, xp, checks } (seat)}
    <li class="plate lit">
      <h3><bdi>{name}</bdi></h3>
      Level {level}, {gold} gold, {xp} XP, {counted(checks, 'check')}
    </li>
  {/each}
</ul>
<Chronicle />
