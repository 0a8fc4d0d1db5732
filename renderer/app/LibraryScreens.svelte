<script lang="ts">
  import { messageOf } from '../../shared/kernel/words';
  import type { RosterHero } from '../../shared/protocol';
  import { joinParty } from '../games/battle/setup/choices';
  import { Button, Deferred, EmptyState, Loading, type Route } from '../ui';
  import { library } from './library.svelte';

  /** The screens that need the boss battle's content or its heroes. */
  let { route }: { route: Route } = $props();
  let opening = $state(library.open());
  const codex = $derived(library.codex!);
  const roster = $derived(library.heroes);
</script>

{#await opening}<Loading />{:then}
  {#if route.screen === 'heroes'}
    <Deferred
      load={() => import('../games/battle/heroes/RosterScreen.svelte')}
      props={{ codex, roster }}
    />
  {:else if route.screen === 'creator'}
    <Deferred
      load={() => import('../games/battle/heroes/CreatorScreen.svelte')}
      props={{
        codex,
        roster,
        heroId: route.heroId,
        onjoin: (hero: RosterHero) => joinParty(codex, roster, hero),
      }}
    />
  {:else if route.screen === 'campaigns'}
    <Deferred
      load={() => import('../games/battle/campaign/CampaignsScreen.svelte')}
      props={{ codex, roster }}
    />
  {:else}
    <Deferred
      load={() => import('../games/battle/setup/SetupScreen.svelte')}
      props={{ codex, roster }}
    />
  {/if}
{:catch error}
  <EmptyState icon="broken-pottery" title="The library could not be read" text={messageOf(error)}>
    <Button variant="primary" onclick={() => (opening = library.open())}>Try again</Button>
  </EmptyState>
{/await}
