<script lang="ts">
  import { getContext, type Component } from 'svelte';
  import { ORNAMENT } from './lazy';

  /** Centred in the window. It fades in late, so that a short wait shows nothing. */
  let { text = 'Loading…' }: { text?: string } = $props();

  const Ornament = getContext<Component | undefined>(ORNAMENT);
</script>

<div class="loading" role="progressbar" aria-label={text}>
  <div class="ornament hstack gap-2" aria-hidden="true"><Ornament /></div>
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

  .ornament > :global(*) {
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
