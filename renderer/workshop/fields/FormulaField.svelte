<script lang="ts">
  import { tick } from 'svelte';
  import type { FormulaHelp } from '../session/form-style';
  import { answersIn, fillPick, firstAnswers } from './formula-picks';
  import FormulaInput from './FormulaInput.svelte';
  import NumberInput from './NumberInput.svelte';
  import SelectInput from './SelectInput.svelte';

  /** A common formula from pickers, or any other as text, with what it says in words beneath. */
  interface Props {
    label: string;
    value: unknown;
    help: FormulaHelp;
    example: string;
    /** What having no formula is called. Null if one is needed. */
    absent: string | null;
    /** For a quantity: the plain number that it can go back to. */
    number?: number;
    invalid: boolean;
    /** The text box is open, even if a pick could give the formula. */
    writing: boolean;
    onchange: (value: unknown, merge?: boolean) => void;
  }

  let {
    label,
    value,
    help,
    example,
    absent,
    number,
    invalid,
    writing = $bindable(),
    onchange,
  }: Props = $props();
  let input = $state<FormulaInput>();

  const WRITTEN = 'formula';
  const picks = $derived(
    help.picks.filter(({ blanks }) => blanks.every(({ options }) => options?.length !== 0)),
  );
  const picked = $derived.by(() => {
    if (writing || typeof value !== 'string') return undefined;
    return picks.flatMap((pick) => {
      const answers = answersIn(pick, value);
      return answers ? { pick, answers } : [];
    })[0];
  });
  const isWritten = $derived(writing || (value !== undefined && !picked));
  const words = $derived(typeof value === 'string' ? help.describe(value) : null);
  const options = $derived([
    ...picks.map(({ name }) => ({ value: name, label: name })),
    { value: WRITTEN, label: 'A formula' },
  ]);

  function read(text: string): unknown {
    if (text.trim() === '') return absent === null ? '' : undefined;
    return number !== undefined && /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : text;
  }

  async function choose(name: unknown): Promise<void> {
    const pick = picks.find((each) => each.name === name);
    if (pick) onchange(fillPick(pick, firstAnswers(pick)));
    else if (name !== WRITTEN) onchange(typeof value === 'number' ? value : number);
    writing = name === WRITTEN;
    await tick();
    input?.focus();
  }
</script>

<div class="row" role="group" aria-label="{label}, in full">
  <SelectInput
    {label}
    value={isWritten ? WRITTEN : picked?.pick.name}
    {options}
    absent={number !== undefined
      ? 'A plain number'
      : absent === null && value !== undefined
        ? null
        : absent || 'Always'}
    onchange={choose}
  />
  {#if picked}
    {const { pick, answers } = $derived(picked)}
    {#each pick.blanks as { label: name, options: choices }, index (index)}
      {const answer = (next: string | number = 0, merge = false) =>
        onchange(fillPick(pick, answers.with(index, next)), merge)}
      {#if choices}
        <SelectInput label={name} value={answers[index]} options={choices} onchange={answer} />
      {:else}
        <NumberInput
          label={name}
          value={answers[index]}
          min={0}
          onchange={(next) => answer(next, true)}
        />
      {/if}
    {/each}
  {:else if isWritten}
    <FormulaInput
      bind:this={input}
      label="{label} formula"
      {example}
      wordsAfter={help.wordsAfter}
      {value}
      {read}
      {invalid}
      onchange={(next) => {
        writing = true;
        onchange(next, true);
      }}
    />
  {/if}
</div>
{#if words}<small class="text-xs muted">{words}</small>{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-1);
  }

  .row > :global(select) {
    max-width: 100%;
    gap: var(--space-2);
  }

  small {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
