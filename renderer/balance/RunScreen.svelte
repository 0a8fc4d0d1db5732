<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onDestroy, untrack } from 'svelte';
  import { uiOf } from '#renderer/games/catalog';
  import { host } from '#renderer/transport';
  import { attempt, Button, Deferred, hashOf, matchRoute, navigate, Switch } from '#renderer/ui';

  /** Replays a simulated run, which is stored as a match only while it is watched. */
  let { game: given, matchId }: { game: string; matchId: string } = $props();
  let keep = $state(false);

  const [game, id] = untrack(() => [given, matchId]);
  const { match, replay = match } = uiOf(game);

  // The match is also kept if the user continues it on its own screen.
  onDestroy(() => {
    if (keep || location.hash === hashOf(matchRoute({ game, id }))) return;
    void attempt('clear the replay away', () => host.call('matches.delete', { id }));
  });
</script>

<div class="run">
  <nav class="hstack text-sm" aria-label="Simulated run">
    <Button size="sm" onclick={() => navigate({ screen: 'balance', game })}>
      <ArrowLeft />Back to Balance
    </Button>
    <Switch label="Keep in Saved games" checked={keep} onchange={(on) => (keep = on)} />
  </nav>
  <div><Deferred load={replay} props={{ matchId }} /></div>
</div>

<style>
  .run {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  nav {
    justify-content: space-between;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
</style>
