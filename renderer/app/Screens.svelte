<script lang="ts">
  import { untrack } from 'svelte';
  import type { Codex } from '../../shared/games/battle';
  import EditorScreen from '../editors/EditorScreen.svelte';
  import BalanceScreen from '../games/battle/balance/BalanceScreen.svelte';
  import RunScreen from '../games/battle/balance/RunScreen.svelte';
  import WorkshopScreen from '../editors/library/WorkshopScreen.svelte';
  import CampaignScreen from '../games/battle/campaign/CampaignScreen.svelte';
  import CampaignsScreen from '../games/battle/campaign/CampaignsScreen.svelte';
  import FightScreen from '../games/battle/fight/FightScreen.svelte';
  import ReplayScreen from '../games/battle/fight/ReplayScreen.svelte';
  import CreatorScreen from '../games/battle/heroes/CreatorScreen.svelte';
  import RosterScreen from '../games/battle/heroes/RosterScreen.svelte';
  import { joinParty } from '../games/battle/setup/choices';
  import SetupScreen from '../games/battle/setup/SetupScreen.svelte';
  import { frontOf } from '../games/fronts';
  import { attempt, Deferred, type Route } from '../ui';
  import Home from './Home.svelte';
  import { library } from './library.svelte';
  import SavedFights from './SavedFights.svelte';

  let { codex, route: given }: { codex: Codex; route: Route } = $props();
  // Each route gets a screen of its own, which keeps its route while it is being taken down.
  const route = untrack(() => given);

  // Playing changes a fight's standing without changing the list, so lists are read afresh.
  if (route.screen === 'home' || route.screen === 'saves') {
    void attempt('read the saved fights', () => library.loadMatches());
  }
</script>

{#if route.screen === 'home'}
  <Home {codex} heroes={library.heroes} fights={library.fights} campaigns={library.campaigns} />
{:else if route.screen === 'setup'}
  <SetupScreen {codex} roster={library.heroes} />
{:else if route.screen === 'heroes'}
  <RosterScreen {codex} roster={library.heroes} />
{:else if route.screen === 'creator'}
  <CreatorScreen
    {codex}
    roster={library.heroes}
    heroId={route.heroId}
    onjoin={(hero) => joinParty(codex, library.heroes, hero)}
  />
{:else if route.screen === 'workshop'}
  <WorkshopScreen {codex} />
{:else if route.screen === 'edit'}
  <EditorScreen {codex} item={route.item} />
{:else if route.screen === 'balance'}
  <BalanceScreen {codex} roster={library.heroes} />
{:else if route.screen === 'run'}
  <RunScreen matchId={route.matchId} />
{:else if route.screen === 'campaigns'}
  <CampaignsScreen {codex} roster={library.heroes} saves={library.campaigns} />
{:else if route.screen === 'campaign'}
  <CampaignScreen matchId={route.matchId} />
{:else if route.screen === 'saves'}
  <SavedFights fights={library.fights} />
{:else if route.screen === 'fight'}
  <FightScreen matchId={route.matchId} />
{:else if route.screen === 'replay'}
  <ReplayScreen matchId={route.matchId} />
{:else if route.screen === 'start'}
  {const { start } = frontOf(route.game)}
  {#if start}<Deferred load={start} props={{}} />{:else}<SetupScreen
      {codex}
      roster={library.heroes}
    />{/if}
{:else if route.screen === 'match' || route.screen === 'watch'}
  {const { match, replay = match } = frontOf(route.game)}
  <Deferred load={route.screen === 'match' ? match : replay} props={{ matchId: route.matchId }} />
{/if}
