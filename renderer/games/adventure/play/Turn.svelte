<script lang="ts">
  import { CONDITIONS, type Option, type Sprite } from '#shared/games/adventure';
  import Figure from '../art/Figure.svelte';
  import { CONDITION_LOOKS } from '../stage/looks';

  /** Whose turn it is, and a description of the highlighted action. */
  let { hero, aiming, about }: { hero: Sprite; aiming: Option | null; about?: string } = $props();
</script>

<div class="turn">
  <span class="portrait"><Figure figure={hero.figure} /></span>
  <div>
    <h3>{aiming ? `${aiming.label}: on whom?` : `${hero.name}’s turn`}</h3>
    {#each hero.conditions as condition (condition)}
      {const { name, description } = $derived(CONDITIONS[condition])}
      <p style:color={CONDITION_LOOKS[condition].colour}>{name}. {description}</p>
    {/each}
    <p class="about muted">{aiming?.description ?? about}</p>
  </div>
</div>

<style>
  .turn {
    display: grid;
    grid-template-columns: 5.6em minmax(0, 1fr);
    align-items: end;
    gap: 0.6em;
  }

  .portrait {
    aspect-ratio: 1;
  }

  h3 {
    font-size: 1.3em;
  }

  p {
    font-size: 0.9em;
    line-height: 1.3;
  }

  .about {
    min-height: 3.9em;
  }

  @container stage (width < 600px) or (height < 480px) {
    .turn {
      display: block;
    }

    .portrait,
    .about {
      display: none;
    }
  }
</style>
