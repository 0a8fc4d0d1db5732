<script lang="ts">
  import { messageOf } from '#shared/kernel/words';
  import type { RosterHero } from '#shared/games/battle/contract';
  import { joinParty } from './setup/choices';
  import { Deferred, Loading, RetryState } from '#renderer/ui';
  import { library } from './library.svelte';

  /** The screens that need the battle's content or heroes. Without a page, it shows the set-up. */
  let { page, id }: { page?: string; id?: string } = $props();
  let opening = $state(library.open());
  const lookup = $derived(library.lookup!);
  const roster = $derived(library.heroes);
</script>

{#await opening}<Loading />{:then}
  {#if page === 'heroes'}
    <Deferred load={() => import('./heroes/RosterScreen.svelte')} props={{ lookup, roster }} />
  {:else if page === 'creator'}
    <Deferred
      load={() => import('./heroes/CreatorScreen.svelte')}
      props={{
        lookup,
        roster,
        heroId: id,
        onjoin: (hero: RosterHero) => joinParty(lookup, roster, hero),
      }}
    />
  {:else if page === 'campaigns'}
    <Deferred load={() => import('./campaign/CampaignsScreen.svelte')} props={{ lookup, roster }} />
  {:else}
    <Deferred load={() => import('./setup/SetupScreen.svelte')} props={{ lookup, roster }} />
  {/if}
{:catch error}
  <RetryState
    title="The library could not be read"
    text={messageOf(error)}
    onretry={() => (opening = library.open())}
  />
{/await}
