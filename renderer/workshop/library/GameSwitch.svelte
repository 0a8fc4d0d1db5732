<script lang="ts">
  import { navigate, Portrait } from '#renderer/ui';
  import { GAME_UIS } from '#renderer/games/catalog';

  let { game: current }: { game: string } = $props();
</script>

<nav class="vstack-fit" aria-label="Game">
  {#each GAME_UIS as { game, name, icon, colour } (game)}
    <button
      class="hstack gap-2 muted"
      aria-current={game === current && 'page'}
      onclick={() => game !== current && navigate({ screen: 'workshop', game })}
    >
      <Portrait {icon} {colour} size="1.8rem" />
      <span class="truncate">{name}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    margin-bottom: var(--space-2);
    padding: 0 var(--space-2) var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  button {
    padding: 0.2rem var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    font: 700 0.875rem var(--font-display);
  }

  button:hover {
    color: var(--text);
  }

  [aria-current='page'] {
    border-color: var(--brass-dark);
    background: var(--accent-soft);
    color: var(--text);
  }
</style>
