<script lang="ts">
  import { EVENT_DECKS } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Heading from '../parts/Heading.svelte';
  import EventCard from './EventCard.svelte';

  const device = getDevice();
</script>

<Heading title="On the way" hint="Draw the events that are due, and decide together." />
<div class="tiles" style:--tile="20rem">
  {#each EVENT_DECKS as deck (deck)}<EventCard {deck} />{/each}
</div>
<div class="row">
  <Button variant="primary" size="lg" {...device.button({ type: 'set-out' })}>
    Deal battle goals
  </Button>
</div>
