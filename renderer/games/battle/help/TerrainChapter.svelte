<script lang="ts">
  import { describeTerrain, type ContentIndex, type Terrain } from '#shared/games/battle';
  import TileSwatch from '../terrain/TileSwatch.svelte';
  import CardGroup from '../cards/CardGroup.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();

  const TITLES: Record<Terrain['category'], string> = {
    movement: 'Movement',
    sight: 'Sight',
    hazard: 'Hazards',
    tactical: 'Tactical',
  };
</script>

{#each Map.groupBy(lookup.terrain.all, ({ category }) => TITLES[category]) as [title, kinds] (title)}
  <CardGroup {title} boxed>
    {#each kinds as { id, name, icon, variants } (id)}
      <div class="kind">
        <TileSwatch theme="stone" stack={[{ id, icon }]} />
        <div>
          <h3>{name}</h3>
          {#if variants.length > 1}
            {#each variants as variant (variant.id)}
              <p>
                <strong>{variant.name}.</strong>
                {describeTerrain(lookup, { id, effect: variant.id }).join(' ')}
              </p>
            {/each}
          {:else}
            <p>{describeTerrain(lookup, { id }).join(' ')}</p>
          {/if}
        </div>
      </div>
    {/each}
  </CardGroup>
{/each}

<style>
  .kind {
    --swatch: 3.4rem;
    display: flex;
    gap: var(--space-3);
  }

  h3 {
    font-size: 1.03rem;
  }

  p {
    margin-top: 0.15rem;
    font-size: 0.84rem;
    line-height: 1.35;
  }
</style>
