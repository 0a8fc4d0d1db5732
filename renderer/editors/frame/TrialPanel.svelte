<script lang="ts">
  import type { Trial, TrialChoices } from '../../../shared/editing/battle/trial';
  import type { Codex } from '../../../shared/games/battle';
  import { counted, Panel } from '../../ui';

  interface Props {
    codex: Codex;
    kind: string;
    trial: Trial | null;
    choices: TrialChoices;
  }

  let { codex, kind, trial, choices = $bindable() }: Props = $props();
  const PARTY_SIZES = [1, 2, 3, 4];
</script>

<div class="trial">
  <Panel title="Test fight" scroll>
    {#if trial}
      <div class="choices">
        {#if kind !== 'scenarios'}
          <select
            aria-label="Scenario of the test fight"
            value={trial.scenario}
            onchange={(event) => (choices = { ...choices, scenario: event.currentTarget.value })}
          >
            {#each codex.scenarios.all as { id, name } (id)}<option value={id}>
                {name}
              </option>{/each}
          </select>
        {/if}
        <select
          aria-label="Heroes in the test fight"
          value={trial.setup.heroes.length}
          onchange={(event) =>
            (choices = { ...choices, heroes: Number(event.currentTarget.value) })}
        >
          {#each PARTY_SIZES as size (size)}
            <option value={size}>{counted(size, 'hero', 'heroes')}</option>
          {/each}
        </select>
      </div>
      <p class="muted">{trial.note}</p>
    {:else}
      <p class="muted">Once the errors are fixed, bots play the draft and say how it fares.</p>
    {/if}
  </Panel>
</div>

<style>
  .trial {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    font-size: var(--text-sm);
  }

  .choices {
    display: flex;
    gap: var(--space-2);
  }

  select {
    flex: none;
    padding: 0.3rem var(--space-2);
  }

  select:first-child {
    flex: 1;
  }

  p {
    margin: var(--space-2) 0;
  }
</style>
