<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Bench } from './bench.svelte';
  import type { Dial } from './dial';
  import DialPick from './DialPick.svelte';
  import Field from './Field.svelte';
  import MeasurePick from './MeasurePick.svelte';

  /** What a sweep or a search turns and what it watches, then its own controls. */
  interface Props {
    bench: Bench;
    dials: Dial[];
    chosen: Dial;
    children: Snippet;
  }

  let { bench, dials, chosen, children }: Props = $props();
  const label = $derived(
    dials.some((dial) => 'choices' in dial) ? 'Number or choice to vary' : 'Number to vary',
  );
</script>

<div class="bar">
  <div class="picks">
    <Field {label}>
      <DialPick {label} {dials} {chosen} onpick={({ key }) => bench.ask({ dial: key })} />
    </Field>
    <MeasurePick {bench} />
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
