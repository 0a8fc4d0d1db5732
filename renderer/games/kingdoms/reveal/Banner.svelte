<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player, KingdomsState } from '#shared/games/kingdoms';
  import { Portrait } from '#renderer/ui';
  import { crestOf } from '../cards/looks';

  /** One player's column in a battle or the final score, under their crest. */
  interface Props {
    view: KingdomsState;
    player: Player;
    isVictor: boolean;
    /** At the end of the name's line. */
    aside: Snippet;
    children: Snippet;
  }

  let { view, player, isVictor, aside, children }: Props = $props();
  const { icon, colour } = $derived(crestOf(view, player.seat));
</script>

<section class={{ isVictor }} aria-label={player.name} style:--player-colour={colour}>
  <div class="name hstack gap-2">
    <Portrait {icon} {colour} side="neutral" size="2.7rem" />
    <h3 class="truncate" dir="auto">{player.name}</h3>
    {@render aside()}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-3);
    border: 1px solid color-mix(in srgb, var(--player-colour) 65%, var(--line-strong));
    border-radius: var(--radius-lg);
    background:
      linear-gradient(color-mix(in srgb, var(--player-colour) 30%, transparent), transparent 9rem),
      var(--surface);
    box-shadow: var(--shadow-md);
    transition:
      box-shadow var(--gentle),
      border-color var(--gentle);
  }
  .isVictor {
    border-color: var(--brass);
    box-shadow:
      0 0 0 0.15rem var(--brass),
      0 0 2rem #f3c96059;
  }

  h3 {
    flex: 1;
  }
  @media (width < 900px) {
    section {
      gap: var(--space-2);
      padding: var(--space-2);
    }
  }
</style>
