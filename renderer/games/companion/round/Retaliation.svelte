<script lang="ts">
  import { figureOf, nameOf } from '#shared/games/companion';
  import { Button, Icon } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import { arrive } from '../focus';

  const desk = getDesk();
  const due = $derived(desk.view.retaliations[0]);
  const name = (id: string): string => nameOf(figureOf(desk.view, id));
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
      {...desk.button({ type: 'retaliate', figure, inRange: true })}
      {@attach arrive}
    >
      In range
    </Button>
    <Button {...desk.button({ type: 'retaliate', figure, inRange: false })}>Out of range</Button>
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
