<script lang="ts">
  import { figureOf, nameOf } from '#shared/games/companion';
  import { Button, Icon } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import { focusOnMount } from '../parts/focus';

  const device = getDevice();
  const due = $derived(device.view.retaliations[0]);
  const name = (id: string): string => nameOf(figureOf(device.view, id));
</script>

{#if due}
  {const { figure, attacker, damage, range } = $derived(due)}
  <div class="plate lit row" role="alert">
    <Icon name="shield-reflect" size="1.8rem" />
    <p>
      <strong>{name(figure)} has Retaliate {damage}.</strong>
      Is {name(attacker)}
      {range > 1 ? `within Range ${range}` : 'adjacent'}?
    </p>
    <Button
      variant="primary"
      {...device.button({ type: 'retaliate', figure, inRange: true })}
      {@attach focusOnMount}
    >
      In range
    </Button>
    <Button {...device.button({ type: 'retaliate', figure, inRange: false })}>Out of range</Button>
  </div>
{/if}

<style>
  div {
    margin: var(--space-2) var(--space-3) 0;
  }

  p {
    flex: 1 1 14rem;
  }
</style>
