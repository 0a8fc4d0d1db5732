<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { MatchSummary } from '#shared/protocol';
  import type { GameUi } from '#renderer/games/catalog';
  import { Button, Icon, matchRoute, navigate } from '#renderer/ui';

  /** A game's card on Home, with a button to resume its unfinished match. */
  let { ui, unfinished }: { ui: GameUi; unfinished?: MatchSummary } = $props();
  const { game, name, tagline, players, icon, colour, art } = $derived(ui);
</script>

<li class="vstack-fit" style:--enamel={colour}>
  <button class="box" onclick={() => navigate({ screen: 'start', game })}>
    <span class="lid">
      {#if art}<img src={art} alt="" />{:else}<Icon name={icon} size="4rem" />{/if}
    </span>
    <b>{name}</b>
    <small class="text-xs muted">{tagline}</small>
    <small class="players text-xs muted hstack"><Icon name={icon} />{players}</small>
  </button>
  {#if unfinished}
    <span class="resume">
      <Button
        size="sm"
        variant="primary"
        aria-label="Resume {name}"
        tooltip={unfinished.standing}
        onclick={() => navigate(matchRoute(unfinished))}
      >
        <Play />Resume
      </Button>
    </span>
  {/if}
</li>

<style>
  li {
    position: relative;
    transition: translate var(--quick);
  }

  li:hover {
    translate: 0 -0.2rem;
  }

  .box {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: 0.15rem;
    padding: 0 var(--space-3) var(--space-3);
    overflow: hidden;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background: linear-gradient(var(--surface-raised), var(--surface));
    box-shadow: var(--shadow-md);
  }

  .box:hover {
    border-color: var(--accent);
  }

  .lid {
    display: grid;
    place-items: center;
    grid-template: 100% / 100%;
    height: 6.2rem;
    margin: 0 calc(-1 * var(--space-3)) var(--space-2);
    overflow: hidden;
    border-bottom: 0.2rem solid var(--enamel);
    background: radial-gradient(
      circle at 50% 30%,
      var(--enamel),
      color-mix(in srgb, var(--enamel) 30%, #0a0c12) 85%
    );
    color: #f8efd9;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    transition: scale var(--gentle) var(--ease);
  }

  .box:hover img {
    scale: 1.06;
  }

  b {
    font: 700 1rem / 1.25 var(--font-display);
  }

  small {
    line-height: 1.3;
  }

  .players {
    gap: 0.35rem;
    margin-top: auto;
    padding-top: var(--space-1);
    color: var(--accent);
    font-weight: 600;
  }

  .resume {
    position: absolute;
    top: 3.6rem;
    right: var(--space-2);
  }
</style>
