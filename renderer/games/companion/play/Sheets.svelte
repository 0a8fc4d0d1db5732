<script lang="ts">
  import { findFigure, IN_PLAY } from '#shared/games/companion';
  import { getDesk } from '../desk.svelte';
  import CampaignDialog from '../ending/CampaignDialog.svelte';
  import FinishDialog from '../ending/FinishDialog.svelte';
  import FigureDialog from '../figures/FigureDialog.svelte';
  import SummonDialog from '../figures/SummonDialog.svelte';
  import MapDialog from '../rooms/MapDialog.svelte';
  import GoalDialog from './GoalDialog.svelte';
  import TableDialog from './TableDialog.svelte';

  const DIALOGS = {
    map: MapDialog,
    goals: GoalDialog,
    table: TableDialog,
    campaign: CampaignDialog,
    finish: FinishDialog,
  };

  const desk = getDesk();
  const { sheet, view } = $derived(desk);
  const figure = $derived(sheet?.kind === 'figure' ? findFigure(view, sheet.figure) : undefined);
  /** Another device may end the scenario, or kill the figure, while a dialog is open here. */
  const isStale = $derived(
    sheet?.kind === 'figure'
      ? !figure
      : sheet?.kind !== 'campaign' && !IN_PLAY.includes(view.stage),
  );

  $effect(() => {
    if (sheet && isStale) desk.close();
  });
</script>

{#if sheet && !isStale}
  {#if sheet.kind === 'figure'}
    {#if figure}<FigureDialog {figure} />{/if}
  {:else if sheet.kind === 'summon'}
    <SummonDialog owner={sheet.owner} />
  {:else}
    {const Open = $derived(DIALOGS[sheet.kind])}
    <Open />
  {/if}
{/if}
