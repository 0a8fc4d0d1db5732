<script lang="ts">
  import { itemsOf, keyOf, keyText, titleOf, withItems } from '#shared/content/editing';
  import { groundOf, type BattleContent, type BattleMap } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import MapPreview from '#renderer/games/battle/board/MapPreview.svelte';
  import { uiOf } from '#renderer/games/catalog';
  import { Portrait, scrollable } from '#renderer/ui';
  import { lookupOf } from '#renderer/games/battle/content/lookup';
  import { lookOf } from '../kinds';
  import Preview from '../preview/Preview.svelte';
  import type { Outcome } from './importing.svelte';

  /** What an import would add, with one item on show. */
  let { conversion, workshop, content: today }: Outcome = $props();
  let chosen = $state<string>();
  const items = $derived.by(() => {
    const order = Object.keys(workshop.kinds);
    const all = itemsOf(workshop.model, conversion.pack);
    return all.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  });
  const content = $derived(withItems(today, items));
  const shown = $derived(
    items.find((item) => keyText(keyOf(item)) === chosen) ??
      items.find(({ kind }) => kind === 'maps') ??
      items[0],
  );
</script>

<div class="arrivals">
  {#if shown?.kind === 'maps'}
    {const map = $derived(shown.value as BattleMap)}
    {const ground = $derived(groundOf(map))}
    <figure>
      <div class="map">
        <MapPreview
          lookup={lookupOf(content as BattleContent)}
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
  {:else if shown}
    <div class="shown" {@attach scrollable}>
      <Preview
        {workshop}
        kind={shown.kind}
        title={titleOf(shown.value)}
        valid={{ item: shown, content }}
      />
    </div>
  {/if}
  {#if shown?.kind !== 'maps' || items.length > 1}
    <h3 class="eyebrow">{uiOf(workshop.game).name}: {counted(items.length, 'item')}</h3>
    <ul aria-label="What will be added">
      {#each items as item (keyText(keyOf(item)))}
        {const look = $derived(lookOf(workshop.kinds, item.kind))}
        {const { name, icon } = $derived(titleOf(item.value))}
        <li>
          <button
            class="card hstack gap-2"
            aria-pressed={item === shown}
            onclick={() => (chosen = keyText(keyOf(item)))}
          >
            <Portrait icon={icon ?? look.icon} side={look.side} size="2.25rem" />
            <span>
              <b class="truncate">{name}</b><small class="text-sm muted">{look.one}</small>
            </span>
          </button>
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
    flex: none;
    max-height: 10rem;
  }

  .shown {
    flex: 1;
    align-self: center;
    width: min(26rem, 100%);
    min-height: 0;
    overflow: hidden auto;
  }

  .card {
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
</style>
