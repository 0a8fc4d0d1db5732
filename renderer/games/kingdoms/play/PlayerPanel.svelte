<script lang="ts">
  import type { Snippet } from 'svelte';
  import { battlesWon, estimateHand } from '#shared/games/kingdoms';
  import type { Player, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { counted } from '#shared/kernel';
  import { Icon, Portrait, Tooltip } from '#renderer/ui';
  import Tokens from '../cards/Tokens.svelte';
  import { crestOf } from '../cards/looks';

  /** All that is public about a player. */
  interface Props {
    rules: ContentIndex;
    view: KingdomsState;
    player: Player;
    status: string;
    /** The player has nothing left to decide in this phase. */
    isDone?: boolean;
    /** Replaces the estimate of the player's hand. */
    detail?: Snippet;
    children?: Snippet;
  }

  let { rules, view, player, status, isDone, detail, children }: Props = $props();
  const { icon, colour } = $derived(crestOf(view, player.seat));
</script>

{#snippet figure(name: string, value: number, text: string)}
  <Tooltip {text}>
    <span class="figure numeric text-sm" role="img" aria-label={text}><Icon {name} />{value}</span>
  </Tooltip>
{/snippet}

<section class="hstack gap-2" aria-label={player.name} style:--player-colour={colour}>
  <span class="crest"><Portrait {icon} {colour} side="neutral" size="var(--crest)" /></span>
  <div class="facts">
    <p class="title hstack">
      <strong class="truncate" dir="auto">{player.name}</strong>
      <span class={['text-xs muted', 'status', { isDone }]}>{status}</span>
    </p>
    <p class="hstack wrap">
      {const won = $derived(battlesWon(view, player.seat))}
      {@render figure(
        'card-random',
        player.hand.length,
        `${counted(player.hand.length, 'card')} in hand`,
      )}
      {@render figure('laurel-crown', won, `${counted(won, 'battle')} won`)}
      {#if detail}
        {@render detail()}
      {:else}
        <Tokens {rules} pile={estimateHand(rules, view, player)} lead="Unless traded, holds" />
      {/if}
    </p>
  </div>
  {@render children?.()}
</section>

<style>
  section {
    --crest: 3rem;
    min-width: 0;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border: 1px solid color-mix(in srgb, var(--player-colour) 65%, var(--line-strong));
    border-radius: 2rem var(--radius-lg) var(--radius-lg) 2rem;
    background:
      linear-gradient(
        90deg,
        color-mix(in srgb, var(--player-colour) 30%, transparent),
        transparent 55%
      ),
      var(--surface);
    box-shadow: var(--shadow-sm);
  }
  .crest {
    display: flex;
  }
  .facts {
    flex: 1;
    min-width: 0;
  }
  p {
    gap: 0 var(--space-2);
  }

  strong {
    font: 700 1.05rem / 1.4 var(--font-display);
  }
  .status {
    flex: none;
  }
  .isDone {
    color: var(--success);
    font-weight: 650;
  }
  .figure {
    display: inline-flex;
    align-items: center;
    gap: 0.15rem;
    font-weight: 650;
  }
  .figure :global(svg) {
    color: var(--accent);
  }
  @media (width < 600px) {
    section {
      --crest: 2.3rem;
      padding-block: 0.1rem;
    }
  }
</style>
