<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The cloth that cards lie on. `rows` is its `grid-template-rows`. */
  let { rows, children }: { rows: string; children: Snippet } = $props();
</script>

<div class="mat vstack-fit gap-3" style:grid-template-rows={rows}>{@render children()}</div>

<style>
  .mat {
    --cloth: light-dark(#d3d8b4, #122825);
    --lamplight: light-dark(#eef0d6, #22463d);
    --well: light-dark(#fffdf25c, #00000038);
    min-width: 0;
    padding: var(--space-3);
    border: 0.4rem solid light-dark(#8a6238, #3f2a19);
    border-radius: 1.2rem;
    background:
      repeating-linear-gradient(45deg, #00000008 0 1px, transparent 1px 4px),
      repeating-linear-gradient(-45deg, #ffffff06 0 1px, transparent 1px 4px),
      radial-gradient(ellipse 75% 70% at 50% 45%, var(--lamplight), transparent), var(--cloth);
    box-shadow:
      inset 0 0 0 1px var(--brass-dark),
      inset 0 0.2rem 1.6rem light-dark(#4b341433, #00000080);
  }
  @media (width < 600px) {
    .mat {
      gap: var(--space-2);
      padding: var(--space-2);
      border-width: 0.2rem;
      border-radius: var(--radius-lg);
    }
  }
</style>
