<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BalanceSession } from './session.svelte';
  import type { Parameter } from '#shared/simulation';
  import ParameterPick from './ParameterPick.svelte';
  import Field from './Field.svelte';
  import MeasurePick from './MeasurePick.svelte';

  /** The parameter and measure pickers of a sweep or a search, followed by its own controls. */
  interface Props {
    session: BalanceSession;
    parameters: Parameter[];
    chosen: Parameter;
    children: Snippet;
  }

  let { session, parameters, chosen, children }: Props = $props();
  const label = $derived(
    parameters.some((parameter) => 'choices' in parameter)
      ? 'Number or choice to vary'
      : 'Number to vary',
  );
</script>

<div class="bar">
  <div class="picks">
    <Field {label}>
      <ParameterPick
        {label}
        {parameters}
        {chosen}
        onpick={({ key }) => session.ask({ dial: key })}
      />
    </Field>
    <MeasurePick {session} />
  </div>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-auto-flow: column;
    align-items: end;
    gap: var(--space-2);
  }

  .bar {
    grid-auto-columns: minmax(6rem, max-content);
    grid-template-columns: minmax(0, max-content);
    justify-content: start;
  }

  .picks {
    grid-auto-columns: minmax(0, 22rem);
  }

  .bar :global(input) {
    max-width: 8rem;
  }
</style>
