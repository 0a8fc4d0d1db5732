<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { isError, titleOf, valueAt } from '#shared/content/editing';
  import { branchOf, fieldsOf, metaOf, shapeOf } from '#shared/content/reading/schema-shape';
  import { Switch } from '#renderer/ui';
  import { focusPlace, placeOf } from '../session/places';
  import DiagnosticText from '../session/DiagnosticText.svelte';
  import AddMenu from './AddMenu.svelte';
  import { change } from './changing';
  import ChipsInput from './ChipsInput.svelte';
  import CountsInput from './CountsInput.svelte';
  import type { FieldProps } from './field-props';
  import FileInput from './FileInput.svelte';
  import FocusPicture from './FocusPicture.svelte';
  import FoldingGrid from './FoldingGrid.svelte';
  import FormulaButton from './FormulaButton.svelte';
  import FormulaField from './FormulaField.svelte';
  import IconInput from './IconInput.svelte';
  import Inherited from './Inherited.svelte';
  import ListField from './ListField.svelte';
  import NumberInput from './NumberInput.svelte';
  import NumberRow from './NumberRow.svelte';
  import { iconsInUse, optionsAt } from './options';
  import PointInput from './PointInput.svelte';
  import QuantityInput from './QuantityInput.svelte';
  import { boundsOf, defaultOf, keyAt, mayBeAbsent, plansAt, schemaAt } from './schema-at';
  import SelectInput from './SelectInput.svelte';
  import { starterAt } from './starters';
  import { formulaIn, isQuantity, widgetFor } from './widgets';
  import { wordingAt } from './wording';

  /** `nested` draws the fields inside a list or an object. */
  type Props = FieldProps & { nested: Snippet<[FieldProps]> };

  let { session, path, options: offered, bare = false, nested, ...given }: Props = $props();

  const key = $derived(keyAt(path));
  const usual = $derived(wordingAt(session, path));
  const label = $derived(given.label ?? usual.label);
  const hint = $derived(given.hint ?? usual.hint);
  const schema = $derived(schemaAt(session, path));
  const value = $derived(valueAt(session.value, path) ?? (schema && defaultOf(schema)));
  const branch = $derived(schema && branchOf(schema, value));
  const shape = $derived(branch && shapeOf(branch));
  const absent = $derived(
    schema && mayBeAbsent(schema) ? (given.absent ?? usual.absent ?? '') : null,
  );
  const options = $derived.by(() => {
    if (offered || !branch) return offered;
    if (shape?.kind === 'list') return optionsAt(session, [...path, 0], shape.item);
    return optionsAt(session, path, shape?.kind === 'record' ? shape.key : branch);
  });
  const own = $derived(
    shape?.kind === 'list' || shape?.kind === 'text' || (schema && isQuantity(schema))
      ? session.style.widgets?.[key]
      : undefined,
  );
  const formula = $derived(schema && session.style.formulas && formulaIn(schema));
  const isTest = $derived(formula !== undefined && metaOf(formula).formula === 'test');
  const place = $derived(path.join('.'));
  /** The user has opened a formula's text box. Moving on to another place closes it. */
  let writing = $derived.by(() => {
    void place;
    return false;
  });
  let element = $state<HTMLElement>();
  const Custom = $derived(typeof own === 'string' ? undefined : own);
  const widget = $derived.by(() => {
    if (!schema || !branch) return undefined;
    if (formula) return isTest || writing || typeof value === 'string' ? 'formula' : 'number';
    if (Custom) return shape?.kind === 'list' ? 'custom-list' : 'custom-text';
    if (!offered && isQuantity(schema)) return 'quantity';
    return typeof own === 'string' ? own : widgetFor(key, branch, Boolean(options));
  });
  const diagnostics = $derived(
    session.diagnosticsAt(path).filter((diagnostic) => {
      const hasFieldsOfItsOwn = widget === 'list' || widget === 'object';
      return !hasFieldsOfItsOwn || diagnostic.path.length === path.length;
    }),
  );
  const invalid = $derived(diagnostics.some(isError));

  function set(next: unknown, merge = false): void {
    change(session, path, next, `the change to ${label}`, merge);
  }

  async function write(): Promise<void> {
    writing = true;
    await tick();
    if (element?.parentElement) focusPlace(element.parentElement, path, 'nearest');
  }

  function type({ currentTarget }: { currentTarget: { value: string } }): void {
    set(currentTarget.value === '' && absent !== null ? undefined : currentTarget.value, true);
  }
</script>

{#if branch && shape}
  {const isGroup = $derived(widget === 'object' && !bare)}
  <div
    bind:this={element}
    class={['field', widget, { bare, switchable: formula && widget === 'number' }]}
    role={isGroup ? 'group' : undefined}
    aria-label={isGroup ? label : undefined}
    {...placeOf(path)}
  >
    {#if !bare && widget !== 'boolean'}
      <span class={['label', { hinted: hint }]} title={hint} aria-hidden="true">{label}</span>
    {/if}
    {#if widget === 'select'}
      <SelectInput {label} {value} options={options ?? []} {absent} onchange={set} />
    {:else if widget === 'chips' || widget === 'tally'}
      <ChipsInput
        {label}
        values={Array.isArray(value) ? value.map(String) : []}
        options={options ?? []}
        repeats={widget === 'tally'}
        onchange={set}
      />
    {:else if widget === 'list'}
      <ListField {session} {path} {label} member={nested}>
        {#snippet field(at, name)}{@render nested({
            session,
            path: at,
            label: name,
            bare: true,
          })}{/snippet}
      </ListField>
    {:else if widget === 'object' && value === undefined}
      <AddMenu
        label="Add {label}"
        options={null}
        onadd={() => set(starterAt(session, path, branch))}
      />
    {:else if widget === 'object'}
      {const isOpen = $derived(shape.kind === 'object' && shape.rest !== undefined)}
      {const fields = $derived(plansAt(session, path, Object.keys(fieldsOf(branch)), isOpen))}
      <FoldingGrid {session} {label} {fields} field={nested} />
      {#if absent !== null}<button class="remove text-xs" onclick={() => set(undefined)}>
          Remove {label.toLowerCase()}
        </button>{/if}
    {:else if widget === 'number'}
      <NumberInput
        {label}
        {hint}
        {value}
        {absent}
        {invalid}
        {...boundsOf(branch)}
        onchange={(next) => set(next, true)}
      />
      {#if formula}<FormulaButton {label} onclick={write} />{/if}
    {:else if widget === 'formula' && formula && schema && session.style.formulas}
      <FormulaField
        {label}
        {value}
        {absent}
        {invalid}
        help={session.style.formulas(session, path, isTest)}
        example={String(metaOf(formula).examples?.[0] ?? '')}
        number={isTest ? undefined : Number(starterAt(session, path, schema))}
        bind:writing
        onchange={set}
      />
    {:else if widget === 'counts' && shape.kind === 'record'}
      <CountsInput
        {label}
        counts={(value ?? {}) as Record<string, number>}
        options={options ?? []}
        {...boundsOf(shape.value)}
        onchange={set}
      />
    {:else if widget === 'quantity'}
      <QuantityInput
        {label}
        {hint}
        {value}
        {absent}
        {invalid}
        onchange={(next) => set(next, true)}
      />
    {:else if widget === 'numbers'}
      <NumberRow
        {label}
        values={Array.isArray(value) ? value : []}
        schema={branch}
        caption={given.caption}
        onchange={set}
      />
    {:else if widget === 'colour'}
      <input
        type="color"
        class={{ unset: !value }}
        aria-label={label}
        value={value ?? '#808080'}
        oninput={type}
      />
      {#if absent !== null && value}
        <button
          class="remove text-xs"
          aria-label="Clear {label.toLowerCase()}"
          onclick={() => set(undefined)}
        >
          Clear
        </button>
      {:else if absent}
        <small>{absent}</small>
      {/if}
    {:else if widget === 'file'}
      <FileInput
        {label}
        {value}
        kind={metaOf(branch).file!}
        optional={absent !== null}
        onchange={set}
      />
    {:else if widget === 'boolean'}
      <Switch {label} {hint} checked={value === true} onchange={set} />
    {:else if widget === 'tuple'}
      <PointInput
        {label}
        {value}
        {absent}
        {invalid}
        start={place === 'focus' ? 50 : 0}
        onchange={(next) => set(next, true)}
      />
      {#if place === 'focus'}
        <FocusPicture icon={titleOf(session.value).icon} {value} onchange={set} />
      {/if}
    {:else if Custom}
      <Custom {label} {value} optional={absent !== null} onchange={set} />
    {:else if widget === 'icon'}
      <IconInput {label} {value} familiar={iconsInUse(session)} onchange={set} />
    {:else if widget === 'prose'}
      <textarea
        aria-label={label}
        dir="auto"
        placeholder={hint}
        value={String(value ?? '')}
        oninput={type}></textarea>
    {:else if widget === 'text'}
      <input
        type="text"
        dir="auto"
        aria-label={label}
        aria-invalid={invalid}
        placeholder={absent}
        value={value ?? ''}
        oninput={type}
      />
    {:else}
      <small>Edit this in the source tab.</small>
    {/if}
    {#if session.parent && widget !== 'object' && path.every((step) => typeof step === 'string')}
      <Inherited {session} {path} {label} />
    {/if}
    {#each diagnostics as diagnostic, index (index)}
      <small class={diagnostic.severity}><DiagnosticText text={diagnostic.message} /></small>
    {/each}
  </div>
{/if}

<style>
  .field {
    position: relative;
    display: flex;
    flex: 1 1 100%;
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
    font-size: var(--text-sm);
  }

  .number,
  .quantity,
  .colour {
    flex: 0 0 6.1rem;
  }

  /* As wide as its label and the formula button need. */
  .switchable {
    flex-basis: min-content;
  }

  .switchable > .label {
    padding-right: 1.1rem;
  }

  .icon {
    flex: none;
  }

  .select,
  .tuple {
    flex: 0 1 12.7rem;
  }

  .custom-text {
    flex: 0 1 auto;
  }

  .file {
    flex: 1 1 17rem;
  }

  .unset {
    opacity: 0.3;
  }

  .text,
  .chips,
  .tally,
  .counts,
  .boolean {
    flex: 1 1 12.7rem;
  }

  .boolean {
    justify-content: center;
    align-self: end;
    min-height: 2.1rem;
  }

  .label {
    align-self: start;
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }

  .remove {
    align-self: start;
    color: var(--accent);
  }

  .hinted {
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 0.2em;
    cursor: help;
  }

  input {
    height: 2.1rem;
  }

  [type='color'] {
    width: 100%;
    padding: 0.15rem;
    cursor: pointer;
  }

  .object:not(.bare) > :global(div) {
    padding-left: var(--space-3);
    border-left: 1px solid var(--line-strong);
  }

  textarea {
    min-height: 2.1rem;
    max-height: 12rem;
    resize: none;
    field-sizing: content;
  }

  small {
    color: var(--text-faint);
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .error {
    color: var(--danger);
  }

  .warning {
    color: var(--warning);
  }
</style>
