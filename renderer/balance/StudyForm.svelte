<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Panel } from '../ui';
  import type { Bench } from './bench.svelte';
  import Field from './Field.svelte';
  import { written } from './looks';
  import NumberBox from './NumberBox.svelte';
  import Pick from './Pick.svelte';
  import { RUN_COUNTS } from './question';
  import TriedValues from './TriedValues.svelte';

  /** `children` are the game's own fields: who plays what. */
  let { bench, children }: { bench: Bench; children: Snippet } = $props();
  const MAX_SEED = 999_999_999;
  const asked = $derived(bench.asked);
</script>

<Panel title="The {bench.noun}" scroll>
  <div class="fields">
    {@render children()}
    <div class="pair">
      <Pick
        label="Runs"
        options={RUN_COUNTS.map((runs) => ({ id: String(runs), name: written(runs) }))}
        value={String(asked.runs)}
        onchange={(runs) => bench.ask({ runs: Number(runs) })}
      />
      <Field label="Seed">
        <NumberBox
          label="Seed"
          value={asked.seed}
          min={0}
          max={MAX_SEED}
          onchange={(seed) => bench.ask({ seed })}
        />
      </Field>
    </div>

    <h3 class="eyebrow">What if</h3>
    <TriedValues
      label="Try another value"
      dials={bench.dials}
      changes={asked.changes}
      onchange={(changes) => bench.ask({ changes })}
    />
    <p>Values tried here change only these simulations, never your content.</p>
  </div>
</Panel>

<style>
  .fields,
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .pair {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  h3 {
    margin-top: var(--space-3);
  }

  p {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
