<script lang="ts">
  import {
    recordsOf,
    scenarioRecordOf,
    scenariosPlayed,
    asSentence,
  } from '#shared/games/companion';
  import { capitalised, counted } from '#shared/kernel';
  import { getDevice } from '../device.svelte';

  const device = getDevice();
  const { scenarios, events } = $derived(device.lookup);
  const { stage } = $derived(device.view);
  const chronicle = $derived(recordsOf(device.view));
  const earlier = $derived(scenariosPlayed(device.view) - chronicle.length);
  /** The rules record a scenario only on leaving its summary. */
  const records = $derived(
    stage === 'summary' ? [...chronicle, scenarioRecordOf(device.position)] : chronicle,
  );
</script>

{#if earlier > 0}<p class="muted text-sm">
    Between scenarios, this also lists the {earlier} before.
  </p>{/if}
<ol class="stack" aria-label="Scenarios played">
  {#each records as { scenario, result, level, rounds, encounters, earnings }, index (index)}
    <li class="plate">
      <p class="row">
        <strong>{earlier + index + 1}. {scenarios.get(scenario).name}</strong>
        <span class={['tag', { bright: result === 'victory' }]}>{capitalised(result)}</span>
        <span class="muted text-sm">Level {level}, {counted(rounds, 'round')}</span>
      </p>
      {#each encounters as { event, option }, place (place)}
        {const { deck, name, options } = $derived(events.get(event))}
        <p class="text-sm">
          {capitalised(deck)} event, {name}: {asSentence(options[option ?? 0]?.choice)}
        </p>
      {/each}
      {#each earnings as { seat, name, gold, xp, bonusXp, checks } (seat)}
        <p class="muted text-sm">
          <bdi>{name}</bdi>: {gold} gold, {xp + bonusXp} XP, {counted(checks, 'check')}
        </p>
      {/each}
    </li>
  {:else}
    <li class="muted">Each scenario is recorded here once it is over.</li>
  {/each}
</ol>
