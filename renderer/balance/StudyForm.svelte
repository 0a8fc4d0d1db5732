<script lang="ts">
  import { Panel } from '#renderer/ui';
  import Problems from '#renderer/ui/Problems.svelte';
  import type { BalanceSession } from './session.svelte';
  import ApplyButton from './ApplyButton.svelte';
  import Field from './Field.svelte';
  import FieldPick from './FieldPick.svelte';
  import { written } from './looks';
  import NumberBox from './NumberBox.svelte';
  import Pick from './Pick.svelte';
  import { RUN_COUNTS } from './question';
  import TriedValues from './TriedValues.svelte';

  let { session }: { session: BalanceSession } = $props();
  const MAX_SEED = 999_999_999;
  const asked = $derived(session.asked);
</script>

<Panel title="The {session.noun}" scroll>
  <div class="fields">
    {#each session.fields as field (field.key)}
      <FieldPick
        {field}
        value={session.picks[field.key]}
        onchange={(value) => session.pick(field.key, value ?? field.initial)}
      />
    {/each}
    <div class="pair">
      <Pick
        label="Runs"
        options={RUN_COUNTS.map((runs) => ({ id: String(runs), name: written(runs) }))}
        value={String(asked.runs)}
        onchange={(runs) => session.ask({ runs: Number(runs) })}
      />
      <Field label="Seed">
        <NumberBox
          label="Seed"
          value={asked.seed}
          min={0}
          max={MAX_SEED}
          onchange={(seed) => session.ask({ seed })}
        />
      </Field>
    </div>

    <h3 class="eyebrow">What if</h3>
    {#if session.notices.length > 0}<div role="alert">
        <Problems reasons={session.notices} gentle />
      </div>{/if}
    <TriedValues
      label="Try another value"
      {session}
      picks={session.picks}
      changes={session.changes}
      onchange={(changes) => session.ask({ changes })}
    />
    {#if session.changes.length > 0}<ApplyButton {session}>Apply to my library</ApplyButton>{/if}
    <p class="text-xs">Values tried here change only these simulations, until you apply them.</p>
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
  }
</style>
