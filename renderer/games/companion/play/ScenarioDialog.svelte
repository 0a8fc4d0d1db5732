<script lang="ts">
  import {
    ELEMENTS,
    FIELD_NAMES,
    levelOf,
    RANKS,
    STRENGTHS,
    TOP_SCENARIO_LEVEL,
  } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { Button, Dialog, Segmented, Switch } from '#renderer/ui';
  import { getDevice } from './device.svelte';
  import { ELEMENT_LOOKS } from './looks';
  import Badge from './parts/Badge.svelte';
  import Stepper from './parts/Stepper.svelte';

  const device = getDevice();
  const level = $derived(levelOf(device.view));
  let monster = $state(device.lookup.monsters.all[0]?.id ?? '');
  let summoned = $state(false);
</script>

<Dialog title="Correct the table" width="42rem" onclose={device.close}>
  <div class="stack">
    <p class="muted text-sm">To correct a figure, tap it and choose Correct.</p>
    <div class="tiles" style:--tile="9.4rem">
      {#each ['round', 'looseCoins'] as const as field (field)}
        <Stepper
          label={FIELD_NAMES[field]}
          value={device.view[field]}
          onstep={(by) => device.send({ type: 'adjust-table', field, by })}
        />
      {/each}
      <Stepper
        label="Scenario level"
        value={level}
        max={TOP_SCENARIO_LEVEL}
        onstep={(by) => device.send({ type: 'level', level: level + by })}
      />
    </div>
    <h3 class="eyebrow">Elements</h3>
    <div class="tiles" style:--tile="17rem">
      {#each ELEMENTS as element (element)}
        <div class="row">
          <Badge {...ELEMENT_LOOKS[element]} label={capitalised(element)} />
          <Segmented
            label={capitalised(element)}
            options={STRENGTHS.map((value) => ({ value, label: capitalised(value) }))}
            value={device.view.elements[element]}
            onchange={(strength) => device.send({ type: 'element', element, strength })}
          />
        </div>
      {/each}
    </div>
    <h3 class="eyebrow">Add a monster</h3>
    <div class="row">
      <select aria-label="Monster" bind:value={monster}>
        {#each device.lookup.monsters.all as { id, name } (id)}<option value={id}>
            {name}
          </option>{/each}
      </select>
      {#each RANKS as rank (rank)}
        <Button {...device.closing({ type: 'add-monster', monster, rank, summoned })}>
          Add {rank}
        </Button>
      {/each}
    </div>
    <Switch
      label="Summoned"
      hint="It does not act in this round, and drops no coin."
      checked={summoned}
      onchange={(on) => (summoned = on)}
    />
  </div>
</Dialog>
