<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describePlace } from '#shared/content/changes';
  import { ANY_SPAN, describeValue, parameterAt, samePlace } from '#shared/simulation';
  import type { Parameter, Picks, TriedValue, Value } from '#shared/simulation';
  import { IconButton } from '#renderer/ui';
  import NumberBox from './NumberBox.svelte';
  import ParameterPick from './ParameterPick.svelte';
  import type { BalanceSession } from './session.svelte';

  interface Props {
    /** Names the list of values to choose from. */
    label: string;
    session: BalanceSession;
    picks: Picks;
    /** Changes that apply before these ones. */
    base?: TriedValue[];
    changes: TriedValue[];
    onchange: (changes: TriedValue[]) => void;
  }

  let { label, session, picks, base = [], changes, onchange }: Props = $props();
  /** Empty if the changes make the set-up invalid. */
  const parameters = $derived(
    session.spec.parameters(session.contentWith([...base, ...changes]), picks),
  );

  /** A new entry starts one step away, so that it shows a difference at once. */
  function add(parameter: Parameter): void {
    if (changes.some((change) => samePlace(parameter.place, change))) return;
    const near: Value[] =
      'choices' in parameter
        ? parameter.choices.map(({ value }) => value)
        : parameter.range(1).reverse();
    const value = near.find((one) => one !== parameter.value) ?? parameter.value;
    onchange([...changes, session.triedValue(parameter, value, picks)]);
  }
</script>

<ul class="vstack-fit gap-2">
  {#each changes as change, index (describePlace(change))}
    {const parameter = $derived(parameterAt(parameters, change))}
    {const was = $derived(base.find((one) => samePlace(one, change))?.value ?? change.was)}
    {const set = (value: Value) => onchange(changes.with(index, { ...change, value }))}
    <li>
      <span title={describePlace(change)}>
        {change.label}
        <small class="numeric text-xs">was {describeValue(parameter, was)}</small>
        {#if !parameter && parameters.length > 0}<small class="idle text-xs">
            not in play
          </small>{/if}
      </span>
      {#if parameter && 'choices' in parameter}
        <select
          aria-label={change.label}
          value={change.value}
          onchange={({ currentTarget }) =>
            set(parameter.choices[currentTarget.selectedIndex]!.value)}
        >
          {#each parameter.choices as { value, name } (value)}<option {value}>{name}</option>{/each}
        </select>
      {:else if typeof change.value === 'number'}
        {const [min, max] = $derived(parameter?.range(ANY_SPAN) ?? [-ANY_SPAN, ANY_SPAN])}
        <NumberBox label={change.label} value={change.value} {min} {max} onchange={set} />
      {:else}
        <span>{change.value}</span>
      {/if}
      <IconButton
        icon={X}
        size="sm"
        label="Put back {change.label}"
        onclick={() => onchange(changes.toSpliced(index, 1))}
      />
    </li>
  {/each}
  {#if parameters.length > 0}<li class="add">
      <ParameterPick {label} {parameters} onpick={add} />
    </li>{/if}
</ul>

<style>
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
    white-space: nowrap;
  }

  .idle {
    display: block;
    color: var(--warning);
  }
</style>
