<script lang="ts">
  import { untrack } from 'svelte';
  import { uiOf } from '#renderer/games/catalog';
  import { Deferred, gameOf, type Route } from '#renderer/ui';
  import Home from './Home.svelte';

  let { route: given }: { route: Route } = $props();
  // Each route gets a screen of its own, which keeps its route while it is being taken down.
  const route = untrack(() => given);
  const front = () => uiOf(gameOf(route));
  const start = route.screen === 'start' ? front().start : undefined;
</script>

{#if route.screen === 'home'}
  <Home />
{:else if route.screen === 'saves'}
  <Deferred load={() => import('./SavedGames.svelte')} props={{ game: route.game }} />
{:else if route.screen === 'tables'}
  <Deferred load={() => import('#renderer/match/TablesScreen.svelte')} props={{}} />
{:else if route.screen === 'workshop'}
  <Deferred
    load={() => import('#renderer/workshop/library/WorkshopScreen.svelte')}
    props={{ game: gameOf(route) }}
  />
{:else if route.screen === 'edit'}
  <Deferred
    load={() => import('#renderer/workshop/EditorScreen.svelte')}
    props={{ item: route.item }}
  />
{:else if start}
  <Deferred load={start} props={{}} />
{:else if route.screen === 'match' || route.screen === 'fight'}
  <Deferred load={front().match} props={{ matchId: route.matchId }} />
{:else if route.screen === 'watch' || route.screen === 'replay'}
  <Deferred load={front().replay ?? front().match} props={{ matchId: route.matchId }} />
{:else if route.screen === 'run'}
  <Deferred
    load={() => import('#renderer/balance/RunScreen.svelte')}
    props={{ game: gameOf(route), matchId: route.matchId }}
  />
{:else if route.screen === 'balance'}
  <Deferred
    load={() => import('#renderer/balance/BalanceScreen.svelte')}
    props={{ game: gameOf(route) }}
  />
{:else if route.screen === 'campaign'}
  <Deferred
    load={() => import('#renderer/games/battle/campaign/CampaignScreen.svelte')}
    props={{ matchId: route.matchId }}
  />
{:else}
  <Deferred load={() => import('#renderer/games/battle/LibraryScreens.svelte')} props={{ route }} />
{/if}
