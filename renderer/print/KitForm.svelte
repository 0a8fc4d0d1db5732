<script lang="ts">
  import type { KitChoices, KitPlan } from '#shared/print';
  import { capitalised } from '#shared/kernel';
  import { Segmented } from '#renderer/ui';
  import LabelledSelect from './LabelledSelect.svelte';

  interface Props {
    choices: KitChoices;
    plan: KitPlan;
    /** A scenario or a size without heroes brings the scenario's own party. */
    onchange: (order: Partial<KitPlan>) => void;
  }

  let { choices, plan, onchange }: Props = $props();
  const { least, most } = $derived(choices.players);
  const sizes = $derived(
    Array.from({ length: most - least + 1 }, (_, at) => `${least + at}`).map((id) => ({
      id,
      name: id,
    })),
  );
</script>

<section class="vstack gap-2" aria-label="The evening">
  <LabelledSelect
    label={capitalised(choices.noun)}
    options={choices.scenarios}
    value={plan.scenario}
    onchange={(scenario) => onchange({ ...plan, scenario, heroes: [] })}
  />
  {#if choices.difficulties.length > 0}
    <Segmented
      label="Difficulty"
      options={choices.difficulties.map(({ id, name }) => ({ value: id, label: name }))}
      value={plan.difficulty ?? ''}
      onchange={(difficulty) => onchange({ ...plan, difficulty })}
    />
  {/if}
  <LabelledSelect
    label="Players"
    options={sizes}
    value={`${plan.players}`}
    onchange={(size) => onchange({ ...plan, players: +size, heroes: plan.heroes.slice(0, +size) })}
  />
  {#each plan.heroes as hero, index (index)}
    <LabelledSelect
      label="Hero {index + 1}"
      options={choices.heroes}
      value={hero}
      onchange={(id) => onchange({ ...plan, heroes: plan.heroes.with(index, id) })}
    />
  {/each}
  <p class="text-xs muted">Quick rules, a checklist, and every piece that this one game needs.</p>
</section>

<style>
  section {
    align-content: start;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
  }
</style>
