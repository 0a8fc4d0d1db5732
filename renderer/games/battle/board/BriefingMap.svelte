<script lang="ts">
  import { groundOf, type BattleSetup, type ContentIndex } from '#shared/games/battle';
  import type { Point } from '#shared/tabletop/grid';
  import type { Mark } from '#renderer/board/scene';
  import MapPreview from './MapPreview.svelte';

  /** The map of a battle that is about to start. It fills the spare height of its column. */
  interface Props {
    lookup: ContentIndex;
    setup: BattleSetup;
    minHeight: string;
    ward?: Point;
    marks?: Mark[];
  }

  let { lookup, setup, minHeight, ward, marks }: Props = $props();

  // Derived separately, so that a change of party does not repaint the ground.
  const { rows, legend, theme, background } = $derived(setup.map);
  const ground = $derived(groundOf({ rows, legend }));
  const heroes = $derived([...setup.heroes.map(({ at }) => at), ...(ward ? [ward] : [])]);
  const monsters = $derived(setup.monsters.map(({ at }) => at));
</script>

<div class="well box-sunken" style:flex-basis={minHeight}>
  <div>
    <MapPreview {lookup} {ground} {theme} {background} {heroes} {monsters} {marks} />
  </div>
</div>

<style>
  .well {
    position: relative;
    flex: 1 0;
  }

  .well div {
    position: absolute;
    inset: var(--space-2);
  }
</style>
