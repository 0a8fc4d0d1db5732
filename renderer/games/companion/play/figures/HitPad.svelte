<script lang="ts">
  import {
    effectsFor,
    damageAfterShield,
    damageSuffered,
    poisonBonus,
    shieldOf,
    type Effect,
    type Figure,
  } from '#shared/games/companion';
  import { getDevice } from '../device.svelte';
  import EffectToggles from '../parts/EffectToggles.svelte';
  import AmountEntry from './AmountEntry.svelte';
  import NumberPad from './NumberPad.svelte';

  const MOST_PIERCE_ROWS = 4;

  /** There is a row of numbers for each Pierce that matters, so one tap enters both. */
  let { figure }: { figure: Figure } = $props();
  const device = getDevice();
  let conditions = $state.raw<Effect[]>([]);
  let typedPierce = $state<number | null>(null);
  const shield = $derived(shieldOf(figure));
  const isChanged = $derived(shield > 0 || damageSuffered(figure, 2) !== 2);
  const poison = $derived(poisonBonus(device.position, figure));
  const pierces = $derived([...Array(Math.min(shield, MOST_PIERCE_ROWS) + 1).keys()]);

  function hit(damage: number, pierce: number): void {
    device.finish({ type: 'hit', figure: figure.id, damage, pierce, conditions });
  }
</script>

<AmountEntry label="Other damage" onpick={(damage) => hit(damage, typedPierce ?? 0)}>
  <EffectToggles
    label="Conditions that the attack gives"
    offered={effectsFor(figure)}
    bind:chosen={conditions}
  />
  {#if poison > 0}
    <p class="text-sm">Poisoned: add {poison} to the attack before your modifier card.</p>
  {/if}
  {#each pierces as pierce (pierce)}
    <NumberPad
      title={pierce > 0
        ? `With Pierce ${pierce}`
        : shield > 0
          ? 'Raw damage, before Shield'
          : 'Damage'}
      before="Damage"
      after={pierce > 0 ? `, with Pierce ${pierce}` : ''}
      outcome={isChanged
        ? (damage) => damageSuffered(figure, damageAfterShield(figure, damage, pierce))
        : undefined}
      onpick={(damage) => hit(damage, pierce)}
    />
  {/each}
  {#snippet extra()}
    {#if shield > 0}
      <label>Pierce <input type="number" min="0" max="999" bind:value={typedPierce} /></label>
    {/if}
  {/snippet}
</AmountEntry>
