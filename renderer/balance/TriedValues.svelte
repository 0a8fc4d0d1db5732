<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describePlace } from '../../shared/kernel';
  import type { Value } from '../../shared/simulation';
  import { Button } from '../ui';
  import { ANY_SPAN, describeValue, type Dial } from './dial';
  import DialPick from './DialPick.svelte';
  import NumberBox from './NumberBox.svelte';
  import { withTried, type TriedValue } from './question';

  interface Props {
    /** Names the list of values to choose from. */
    label: string;
    /** With the changes made. Empty if they leave nothing that can begin. */
    dials: Dial[];
    changes: TriedValue[];
    onchange: (changes: TriedValue[]) => void;
  }

  let { label, dials: all, changes, onchange }: Props = $props();
  const dials = $derived(all.filter(({ place }) => place));

  function dialOf(change: TriedValue): Dial | undefined {
    return dials.find(({ place }) => place && describePlace(place) === describePlace(change));
  }

  /** A new entry starts one step away, so that it shows a difference at once. */
  function add(dial: Dial): void {
    if (changes.some((change) => dialOf(change) === dial)) return;
    const near: Value[] =
      'choices' in dial ? dial.choices.map(({ value }) => value) : dial.range(dial.step).reverse();
    onchange(withTried(changes, dial, near.find((value) => value !== dial.value) ?? dial.value));
  }
</script>

<ul>
  {#each changes as change, index (describePlace(change))}
    {const dial = $derived(dialOf(change))}
    {const set = (value: Value) => onchange(changes.with(index, { ...change, value }))}
    <li>
      <span title={describePlace(change)}>
        {change.label}
        <small class="numeric">was {describeValue(dial, change.was)}</small>
        {#if !dial && dials.length > 0}<small class="idle">not in play</small>{/if}
      </span>
      {#if dial && 'choices' in dial}
        <select
          aria-label={change.label}
          value={change.value}
          onchange={({ currentTarget }) => set(dial.choices[currentTarget.selectedIndex]!.value)}
        >
          {#each dial.choices as { value, name } (value)}<option {value}>{name}</option>{/each}
        </select>
      {:else if typeof change.value === 'number'}
        {const [min, max] = $derived(dial?.range(ANY_SPAN) ?? [-ANY_SPAN, ANY_SPAN])}
        <NumberBox
          label={change.label}
          value={change.value}
          {min}
          {max}
          step={dial?.step}
          onchange={set}
        />
      {:else}
        <span>{change.value}</span>
      {/if}
      <Button
        variant="ghost"
        size="sm"
        label="Put back {change.label}"
        onclick={() => onchange(changes.toSpliced(index, 1))}
      >
        <X />
      </Button>
    </li>
  {/each}
  {#if dials.length > 0}<li class="add"><DialPick {label} {dials} onpick={add} /></li>{/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  li:not(.add) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4rem auto;
    align-items: center;
    gap: var(--space-1);
    padding-left: var(--space-2);
    border-left: 0.15rem solid var(--accent);
    font-size: var(--text-sm);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  li:not(.add):has(select) {
    grid-template-columns: minmax(0, 1fr) 6.5rem auto;
  }

  select,
  li :global(input) {
    padding: 0.3rem 0.2rem 0.3rem 0.45rem;
  }

  small {
    color: var(--text-faint);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .idle {
    display: block;
    color: var(--warning);
  }
</style>
