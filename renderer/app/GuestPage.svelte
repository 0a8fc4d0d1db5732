<script lang="ts">
  import type { Snippet } from 'svelte';
  import emblem from '../../resources/icon.svg';

  /** The layout of the guest's pages before play: one centred card. */
  let { children }: { children: Snippet } = $props();
</script>

<main>
  <div class="page">
    <p class="brand hstack gap-3"><img src={emblem} alt="" />Beadwheel</p>
    <div class="card">{@render children()}</div>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 27rem);
    place-content: safe center;
    height: 100%;
    padding: var(--space-4) var(--space-3);
    overflow: auto;
    animation: appear 200ms;
  }

  .brand {
    justify-content: center;
    margin-bottom: var(--space-4);
    color: var(--accent);
    font: 700 var(--text-xl) var(--font-display);
    letter-spacing: 0.08em;
  }

  img {
    width: 2.8rem;
    height: 2.8rem;
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-4);
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background: linear-gradient(var(--accent-soft), transparent 6rem), var(--surface);
    box-shadow: var(--shadow-md);

    :global(h1) {
      font-size: var(--text-xl);
    }

    :global(button) {
      min-height: 44px;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
