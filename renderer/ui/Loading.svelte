<script lang="ts">
  import { BEADS } from '#shared/games/battle/schema/terms';
  import Bead from '#renderer/games/battle/art/Bead.svelte';

  /** In the middle of the window. It fades in late, so that a short wait shows nothing. */
  let { text = 'Loading…' }: { text?: string } = $props();
</script>

<div class="loading" role="progressbar" aria-label={text}>
  <div class="beads" aria-hidden="true">
    {#each BEADS as colour, place (colour)}
      <span style:--place={place}><Bead {colour} size="1.5rem" /></span>
    {/each}
  </div>
  <p class="muted">{text}</p>
</div>

<style>
  .loading {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    animation: appear 200ms 200ms backwards;
    pointer-events: none;
  }

  .beads {
    display: flex;
    gap: var(--space-2);
  }

  span {
    animation: hop 600ms calc(var(--place) * 120ms) var(--ease) infinite alternate;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes hop {
    to {
      translate: 0 -0.4rem;
    }
  }
</style>
