<script lang="ts">
  import PrintDialog from '../print/PrintDialog.svelte';
  import RulesOverlay from '../rules/RulesOverlay.svelte';
  import { closeOverlay, currentOverlay, currentRoute, gameOf } from '../ui';
  import AboutDialog from './AboutDialog.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  const overlay = $derived(currentOverlay());
  const route = $derived(currentRoute());
</script>

{#if overlay?.kind === 'settings'}
  <SettingsDialog onclose={closeOverlay} />
{:else if overlay?.kind === 'about'}
  <AboutDialog onclose={closeOverlay} />
{:else if overlay?.kind === 'print'}
  {#key overlay}<PrintDialog subject={overlay.subject} onclose={closeOverlay} />{/key}
{:else if overlay?.kind === 'rules'}
  {#key overlay}<RulesOverlay
      game={overlay.game ?? gameOf(route)}
      matchId={'matchId' in route && !overlay.game ? route.matchId : undefined}
      chapter={overlay.chapter}
      onclose={closeOverlay}
    />{/key}
{/if}
