<script lang="ts">
  import { compileCodex, groundOf, mergePacks } from '../../../shared/games/battle';
  import {
    CONTENT_KINDS,
    type BattleContent,
    type Pack,
  } from '../../../shared/games/battle/schema';
  import MapPreview from '../../games/battle/fight/MapPreview.svelte';
  import { Portrait } from '../../ui';
  import { lookOf } from '../kinds';

  /** What an import would add, with one of its maps on show. */
  let { pack, content }: { pack: Pack; content: BattleContent } = $props();
  let chosen = $state<string>();
  const map = $derived(pack.maps.find(({ id }) => id === chosen) ?? pack.maps[0]);
  const ground = $derived(map && groundOf(map));
  const codex = $derived(compileCodex(mergePacks([content, pack])));
  const items = $derived(
    CONTENT_KINDS.toReversed().flatMap((kind) =>
      pack[kind].map((item) => {
        const icon = 'class' in item ? item.portrait : item.icon;
        return { kind, id: item.id, name: item.name, icon, look: lookOf(kind) };
      }),
    ),
  );
</script>

<div class="arrivals">
  {#if map && ground}
    <figure>
      <div class="map">
        <MapPreview
          {codex}
          {ground}
          theme={map.theme}
          background={map.background}
          heroes={map.hero_spawns}
          monsters={map.monster_spawns}
        />
      </div>
      <figcaption>
        <b class="truncate">{map.name}</b>
        <span class="muted">{ground.width} by {ground.height} tiles</span>
      </figcaption>
    </figure>
  {/if}
  {#if !map || items.length > 1}
    <ul aria-label="What will be added" class={{ short: map }}>
      {#each items as { kind, id, name, icon, look } (`${kind} ${id}`)}
        <li>
          {#snippet card()}
            <Portrait icon={icon ?? look.icon} side={look.side} size="2.25rem" />
            <span><b class="truncate">{name}</b><small>{look.one}</small></span>
          {/snippet}
          {#if kind === 'maps'}
            <button class="card" aria-pressed={id === map?.id} onclick={() => (chosen = id)}>
              {@render card()}
            </button>
          {:else}
            <div class="card">{@render card()}</div>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .arrivals {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100%;
  }

  figure {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    min-height: 0;
    margin: 0;
  }

  .map {
    position: relative;
  }

  figcaption {
    display: flex;
    justify-content: center;
    gap: var(--space-3);
    white-space: nowrap;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: var(--space-2);
    padding: 0.2rem;
    overflow: auto;
  }

  .short {
    flex: none;
    max-height: 8.5rem;
  }

  .card {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--surface);
    color: inherit;
    text-align: left;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .card span {
    display: grid;
    min-width: 0;
    line-height: 1.2;
  }

  small {
    color: var(--text-muted);
    font-size: var(--text-sm);
  }
</style>
