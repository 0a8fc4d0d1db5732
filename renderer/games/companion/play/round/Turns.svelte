<script lang="ts">
  import { actingFigure, tiedGroups } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import { ELEMENT_LOOKS } from '../looks';
  import Badge from '../parts/Badge.svelte';
  import Heading from '../parts/Heading.svelte';
  import Order from './Order.svelte';
  import OrderStrip from './OrderStrip.svelte';
  import Turn from './Turn.svelte';

  const device = getDevice();
  const { question } = $derived(device.view);
  const figure = $derived(actingFigure(device.view));
  const tied = $derived(tiedGroups(device.view));
</script>

<OrderStrip />
<div class="columns vstack-fit gap-3">
  <section class="plate lit stack" aria-label="The turn">
    {#if question}
      <Heading title="Which element?" hint="{question.name} may {question.purpose} any of these." />
      <div class="row">
        {#each question.options as element (element)}
          <Button {...device.button({ type: 'pick-element', element })}>
            <Badge {...ELEMENT_LOOKS[element]} />{capitalised(element)}
          </Button>
        {/each}
        <Button variant="primary" {...device.button({ type: 'pick-element', element: 'random' })}>
          At random
        </Button>
      </div>
    {:else if figure}
      {#key figure.id}<Turn {figure} />{/key}
    {:else}
      <Heading title="Who goes first?" hint="They are tied on initiative {tied[0]?.initiative}." />
      {#each tied as { id, name } (id)}
        <button class="key" onclick={() => device.send({ type: 'go-first', group: id })}>
          <bdi>{name}</bdi>
        </button>
      {/each}
    {/if}
  </section>
  <Order />
</div>

<style>
  .columns {
    align-items: start;
  }

  @container (width > 44rem) {
    .columns {
      grid-template-columns: minmax(16rem, 1fr) minmax(0, 1.9fr);
    }

    section {
      order: 1;
    }
  }
</style>
