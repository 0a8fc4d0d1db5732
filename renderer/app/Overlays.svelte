<script lang="ts">
  import type { Codex } from '../../shared/games/battle';
  import RulesDialog from '../games/battle/rules/RulesDialog.svelte';
  import PrintDialog from '../print/PrintDialog.svelte';
  import { closeOverlay, currentOverlay, currentRoute } from '../ui';
  import AboutDialog from './AboutDialog.svelte';
  import { codexOfFight } from './library.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  let { codex }: { codex: Codex } = $props();
  const overlay = $derived(currentOverlay());

  /** Over a fight, the rules quote the numbers that this fight is played with. */
  async function codexInPlay(): Promise<Codex> {
    const route = currentRoute();
    return 'matchId' in route ? codexOfFight(route.matchId).catch(() => codex) : codex;
  }
</script>

{#if overlay?.kind === 'settings'}
  <SettingsDialog onclose={closeOverlay} />
{:else if overlay?.kind === 'about'}
  <AboutDialog onclose={closeOverlay} />
{:else if overlay?.kind === 'print'}
  {#key overlay}<PrintDialog subject={overlay.subject} onclose={closeOverlay} />{/key}
{:else if overlay?.kind === 'rules'}
  {#await codexInPlay() then inPlay}
    <RulesDialog codex={inPlay} chapter={overlay.chapter} onclose={closeOverlay} />
  {/await}
{/if}
