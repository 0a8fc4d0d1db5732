<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describePlace, rangeOf, type Codex, type Dial } from '../../../../shared/games/battle';
  import { Button } from '../../../ui';
  import DialPick from './DialPick.svelte';
  import { withNumber, type TriedNumber } from './question';
  import WholeNumber from './WholeNumber.svelte';

  interface Props {
    /** Names the list of numbers to choose from. */
    label: string;
    codex: Codex;
    /** With the changes made. Empty if they leave no fight that can begin. */
    dials: Dial[];
    changes: TriedNumber[];
    onchange: (changes: TriedNumber[]) => void;
  }

  let { label, codex, dials, changes, onchange }: Props = $props();
  const ANY_SPAN = 10_000;

  /** A new entry starts one step away, so that it shows a difference at once. */
  function add(dial: Dial): void {
    if (changes.some((change) => describePlace(change) === describePlace(dial.place))) return;
    const [below, above] = rangeOf(codex, dial, 1);
    onchange(withNumber(changes, dial, above === dial.value ? below : above));
  }

  function limitsOf(change: TriedNumber, dial: Dial | undefined): [number, number] {
    const standIn = { key: '', group: '', name: '', place: change, value: change.value };
    return rangeOf(codex, dial ?? standIn, ANY_SPAN);
  }
</script>

<ul>
  {#each changes as change, index (describePlace(change))}
    {const dial = $derived(
      dials.find(({ place }) => describePlace(place) === describePlace(change)),
    )}
    {const [min, max] = $derived(limitsOf(change, dial))}
    <li>
      <span title={describePlace(change)}>
        {change.label}
        <small class="numeric">was {change.was}</small>
        {#if !dial && dials.length > 0}<small class="idle">not used in this fight</small>{/if}
      </span>
      <WholeNumber
        label={change.label}
        value={change.value}
        {min}
        {max}
        onchange={(value) => onchange(changes.with(index, { ...change, value }))}
      />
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
