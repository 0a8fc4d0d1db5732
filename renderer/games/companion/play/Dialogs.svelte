<script lang="ts">
  import { findFigure, IN_PLAY } from '#shared/games/companion';
  import { getDevice } from './device.svelte';
  import CampaignDialog from './ending/CampaignDialog.svelte';
  import FinishDialog from './ending/FinishDialog.svelte';
  import FigureDialog from './figures/FigureDialog.svelte';
  import SummonDialog from './figures/SummonDialog.svelte';
  import MapDialog from './rooms/MapDialog.svelte';
  import SheetDialog from './town/SheetDialog.svelte';
  import GoalDialog from './GoalDialog.svelte';
  import ScenarioDialog from './ScenarioDialog.svelte';

  const DIALOGS = {
    map: MapDialog,
    goals: GoalDialog,
    table: ScenarioDialog,
    campaign: CampaignDialog,
    finish: FinishDialog,
  };

  const device = getDevice();
  const { dialog, view } = $derived(device);
  const figure = $derived(dialog?.kind === 'figure' ? findFigure(view, dialog.figure) : undefined);
  /** Another device may end the scenario, or kill the figure, while a dialog is open here. */
  const isStale = $derived(
    dialog?.kind === 'figure'
      ? !figure
      : dialog?.kind === 'sheet'
        ? view.stage !== 'scenario'
        : dialog?.kind !== 'campaign' && !IN_PLAY.includes(view.stage),
  );

  $effect(() => {
    if (dialog && isStale) device.close();
  });
</script>

{#if dialog && !isStale}
  {#if dialog.kind === 'figure'}
    {#if figure}<FigureDialog {figure} />{/if}
  {:else if dialog.kind === 'sheet'}
    <SheetDialog seat={dialog.seat} />
  {:else if dialog.kind === 'summon'}
    <SummonDialog owner={dialog.owner} />
  {:else}
    {const Open = $derived(DIALOGS[dialog.kind])}
    <Open />
  {/if}
{/if}
