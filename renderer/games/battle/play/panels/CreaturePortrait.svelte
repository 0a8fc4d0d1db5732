<script lang="ts">
  import type { BattleView, Creature } from '#shared/games/battle';
  import { Portrait } from '#renderer/ui';
  import { colourOf, sideOf, tagOf } from '../../board/appearance';

  /** A creature's portrait, in the colour of its token. */
  let { view, creature, size }: { view: BattleView; creature: Creature; size: string } = $props();
  const tag = $derived(tagOf(creature));
</script>

<span class="face">
  <Portrait
    icon={creature.icon}
    side={sideOf(creature)}
    colour={colourOf(view, creature)}
    defeated={creature.defeated}
    {size}
  />
  {#if tag}<span class="tag" aria-hidden="true">{tag}</span>{/if}
</span>

<style>
  .face {
    position: relative;
    display: inline-flex;
    flex: none;
  }
  .tag {
    position: absolute;
    top: -0.15rem;
    left: -0.2rem;
    min-width: 0.85rem;
    border-radius: var(--radius-round);
    background: #17110d;
    color: #ffe3cf;
    font: 700 0.62rem / 0.85rem var(--font-text);
    text-align: center;
  }
</style>
