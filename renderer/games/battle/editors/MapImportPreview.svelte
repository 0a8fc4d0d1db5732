<script lang="ts">
  import { groundOf, type BattleContent, type BattleMap } from '#shared/games/battle';
  import type { PreviewProps } from '#renderer/workshop/game-workshop';
  import MapPreview from '../board/MapPreview.svelte';
  import { lookupOf } from '../content/lookup';

  /** A map that is about to be imported. It fills the dialog's pane. */
  let { content, item }: PreviewProps<BattleContent> = $props();
  const map = $derived(item.value as BattleMap);
  const ground = $derived(groundOf(map));
</script>

<figure>
  <div class="map">
    <MapPreview
      lookup={lookupOf(content)}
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

<style>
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
</style>
