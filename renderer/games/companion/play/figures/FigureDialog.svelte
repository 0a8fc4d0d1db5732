<script lang="ts">
  import { untrack } from 'svelte';
  import {
    actingFigure,
    areEnemies,
    IN_PLAY,
    isStanding,
    levelValues,
    nameOf,
    type Figure,
  } from '#shared/games/companion';
  import { Button, Dialog, Segmented } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import AmountEntry from './AmountEntry.svelte';
  import Corrections from './Corrections.svelte';
  import FigureLine from './FigureLine.svelte';
  import HitPad from './HitPad.svelte';
  import NumberPad from './NumberPad.svelte';

  const MODES = ['Attack', 'Heal', 'Suffer', 'Correct'] as const;

  let { figure }: { figure: Figure } = $props();
  const device = getDevice();
  const attributes = $derived(device.attributesOf(figure));
  const { trap, hazard } = $derived(levelValues(device.position));
  const isOnBoard = $derived(isStanding(figure) && IN_PLAY.includes(device.view.stage));
  let picked = $state(untrack(likelyMode));
  const mode = $derived(isOnBoard ? picked : 'Correct');

  function likelyMode(): (typeof MODES)[number] {
    const actor = actingFigure(device.view);
    if (actor) return areEnemies(actor, figure) ? 'Attack' : 'Heal';
    return figure.kind === 'monster' ? 'Attack' : 'Correct';
  }

  const heal = (amount: number): void => device.finish({ type: 'heal', figure: figure.id, amount });
  const suffer = (damage: number | 'trap' | 'hazard'): void =>
    device.finish({ type: 'suffer', figure: figure.id, damage });
</script>

<Dialog title={nameOf(figure)} width="50rem" onclose={device.close}>
  <div class="stack">
    <FigureLine {figure} />
    {#if attributes.length > 0}<p class="muted text-sm">{attributes.join(' · ')}</p>{/if}
    {#if isOnBoard}<Segmented
        label="What happens"
        options={MODES.map((value) => ({ value, label: value }))}
        value={mode}
        onchange={(chosen) => (picked = chosen)}
      />{/if}
    {#if mode === 'Attack'}
      <HitPad {figure} />
    {:else if mode === 'Heal'}
      <AmountEntry label="Other amount" onpick={heal}>
        <NumberPad title="Heal" before="Heal" onpick={heal} />
      </AmountEntry>
    {:else if mode === 'Suffer'}
      <AmountEntry label="Other damage" onpick={suffer}>
        <div class="row">
          <Button onclick={() => suffer('trap')}>Trap: {trap}</Button>
          <Button onclick={() => suffer('hazard')}>Hazardous terrain: {hazard}</Button>
        </div>
        <NumberPad title="Damage that is no attack" before="Suffer" onpick={suffer} />
      </AmountEntry>
    {:else}
      <Corrections {figure} />
    {/if}
  </div>
</Dialog>
