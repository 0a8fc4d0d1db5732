<script lang="ts">
  import RulesOverlay from '#renderer/help/RulesOverlay.svelte';
  import {
    closeOverlay as onclose,
    currentOverlay,
    currentRoute,
    Deferred,
    gameOf,
  } from '#renderer/ui';

  const overlay = $derived(currentOverlay());
  const route = $derived(currentRoute());
</script>

{#key overlay}
  {#if overlay?.kind === 'settings'}
    <Deferred load={() => import('./SettingsDialog.svelte')} props={{ onclose }} />
  {:else if overlay?.kind === 'about'}
    <Deferred load={() => import('./AboutDialog.svelte')} props={{ onclose }} />
  {:else if overlay?.kind === 'credits'}
    <Deferred load={() => import('./CreditsDialog.svelte')} props={{ onclose }} />
  {:else if overlay?.kind === 'print'}
    <Deferred
      load={() => import('#renderer/print/PrintDialog.svelte')}
      props={{ subject: overlay.subject, onclose }}
    />
  {:else if overlay?.kind === 'rules'}
    <RulesOverlay
      game={overlay.game ?? gameOf(route)}
      matchId={'matchId' in route && !overlay.game ? route.matchId : undefined}
      chapter={overlay.chapter}
      {onclose}
    />
  {/if}
{/key}
