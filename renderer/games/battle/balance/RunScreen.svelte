<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onDestroy, untrack } from 'svelte';
  import { host } from '../../../transport';
  import { attempt, Button, hashOf, navigate, Switch } from '../../../ui';
  import ReplayScreen from '../fight/ReplayScreen.svelte';

  /** A simulated fight as a replay. It is stored like any other while it is watched. */
  let { matchId }: { matchId: string } = $props();
  let keep = $state(false);

  const id = untrack(() => matchId);

  // Going on to the fight's own screen keeps it too.
  onDestroy(() => {
    if (keep || location.hash === hashOf({ screen: 'fight', matchId: id })) return;
    void attempt('clear the replay away', () => host.call('matches.delete', { id }));
  });
</script>

<div class="run">
  <nav aria-label="Simulated fight">
    <Button size="sm" onclick={() => navigate({ screen: 'balance' })}>
      <ArrowLeft />Back to Balance
    </Button>
    <Switch label="Keep in Saved fights" checked={keep} onchange={(on) => (keep = on)} />
  </nav>
  <div><ReplayScreen {matchId} /></div>
</div>

<style>
  .run {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: var(--text-sm);
  }
</style>
