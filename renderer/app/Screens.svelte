<script lang="ts">
  import { untrack } from 'svelte';
  import { uiOf } from '#renderer/games/catalog';
  import { Deferred, gameOf, type Route } from '#renderer/ui';
  import Home from './Home.svelte';

  let { route: given }: { route: Route } = $props();

  // Each route gets a new instance, which must keep its own route while it is being destroyed.
  const route = untrack(() => given);
  const game = gameOf(route);
  const page = route.screen === 'page' && uiOf(game).page;
</script>

{#if route.screen === 'saves'}
  <Deferred load={() => import('./SavedGames.svelte')} props={{ game: route.game }} />
{:else if route.screen === 'tables'}
  <Deferred load={() => import('#renderer/match/TablesScreen.svelte')} props={{}} />
{:else if route.screen === 'workshop'}
  <Deferred
    load={() => import('#renderer/workshop/library/WorkshopScreen.svelte')}
    props={{ game }}
  />
{:else if route.screen === 'edit'}
  <Deferred
    load={() => import('#renderer/workshop/EditorScreen.svelte')}
    props={{ item: route.item }}
  />
{:else if route.screen === 'start'}
  <Deferred load={uiOf(game).start} props={{}} />
{:else if route.screen === 'match'}
  <Deferred load={uiOf(game).match} props={{ matchId: route.matchId }} />
{:else if route.screen === 'watch'}
  <Deferred load={uiOf(game).replay ?? uiOf(game).match} props={{ matchId: route.matchId }} />
{:else if route.screen === 'run'}
  <Deferred
    load={() => import('#renderer/balance/RunScreen.svelte')}
    props={{ game, matchId: route.matchId }}
  />
{:else if route.screen === 'balance'}
  <Deferred load={() => import('#renderer/balance/BalanceScreen.svelte')} props={{ game }} />
{:else if route.screen === 'page' && page}
  <Deferred load={page} props={{ page: route.page, id: route.id }} />
{:else}
  <Home />
{/if}
