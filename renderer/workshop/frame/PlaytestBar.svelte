<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack, type Snippet } from 'svelte';
  import { uiOf } from '#renderer/games/catalog';
  import { Button, type Route } from '#renderer/ui';
  import { currentPlaytest, endPlaytest, noteMatch } from './playtest.svelte';

  /** During a playtest, every way out of the match leads back to the editor. */
  let { route, children }: { route: Route; children: Snippet } = $props();
  const playtest = untrack(currentPlaytest);

  $effect(() => {
    const here = route;
    untrack(() => ('matchId' in here ? noteMatch(here.matchId) : void endPlaytest()));
  });
</script>

{#if !playtest || route.screen === 'edit'}
  {@render children()}
{:else if 'matchId' in route}
  {const { noun } = uiOf(playtest.item.game)}
  <div class="playtest">
    <nav class="hstack gap-3" aria-label="Playtest">
      <Button size="sm" variant="primary" onclick={() => endPlaytest()}>
        <ArrowLeft />Back to the editor
      </Button>
      <span class="eyebrow">Playtest</span>
      <span class="note truncate text-sm muted">{playtest.note} Anything can be undone.</span>
      <Button
        size="sm"
        variant="ghost"
        tooltip="Go back, and leave this {noun} among the saved games"
        onclick={() => endPlaytest({ keep: true })}
      >
        Keep this {noun}
      </Button>
    </nav>
    <div class="fight">{@render children()}</div>
  </div>
{/if}

<style>
  .playtest {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  nav {
    padding: 0.2rem var(--space-3);
    border-bottom: 1px solid var(--brass-dark);
    background: linear-gradient(90deg, var(--accent-soft), transparent), var(--surface);
  }

  .note {
    flex: 1;
  }

  .fight {
    position: relative;
  }
</style>
