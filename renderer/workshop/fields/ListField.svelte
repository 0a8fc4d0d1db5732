<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { valueAt, type Path } from '#shared/content/editing';
  import { branchOf, fieldsOf, shapeOf, type Schema } from '#shared/content/reading/schema-shape';
  import { IconButton } from '#renderer/ui';
  import { placeOf } from '../session/places';
  import DiagnosticText from '../session/DiagnosticText.svelte';
  import type { EditorSession } from '../session/session.svelte';
  import AddMenu from './AddMenu.svelte';
  import { change } from './changing';
  import type { FieldProps } from './field-props';
  import FoldingGrid from './FoldingGrid.svelte';
  import { optionsAt, type Option } from './options';
  import RulesText from './RulesText.svelte';
  import { keyAt, plansAt, schemaAt } from './schema-at';
  import { starterAt } from './starters';
  import { keywordLabel } from './wording';

  /** A list of cards, such as effects. `Field` hands in the way to draw what is on them. */
  interface Props {
    session: EditorSession;
    path: Path;
    label: string;
    field: Snippet<[Path, string]>;
    member: Snippet<[FieldProps]>;
  }

  let { session, path, label, field, member }: Props = $props();

  const list = $derived.by(() => {
    const schema = schemaAt(session, path);
    const shape = schema && shapeOf(schema);
    return shape?.kind === 'list' ? shape : null;
  });
  const union = $derived.by(() => {
    const shape = list && shapeOf(list.item);
    return shape?.kind === 'union' && shape.discriminator ? shape : null;
  });
  const tag = $derived(union?.discriminator ?? '');
  const rows = $derived((valueAt(session.value, path) ?? []) as unknown[]);
  const kinds = $derived(
    (union?.options ?? []).flatMap((schema): (Option & { schema: Schema })[] => {
      const [option] =
        optionsAt(session, [...path, rows.length, tag], fieldsOf(schema)[tag] ?? schema) ?? [];
      return option ? [{ ...option, schema }] : [];
    }),
  );

  function add(chosen?: Option['value']): void {
    const schema = kinds.find(({ value }) => value === chosen)?.schema ?? list?.item;
    if (!schema) return;
    const row = starterAt(session, [...path, rows.length], schema);
    const owner = valueAt(session.value, path.slice(0, -1));
    const fitted = session.style.fitted?.(row, owner, path) ?? row;
    change(session, path, [...rows, fitted], `adding to ${label}`);
  }

  function raise(index: number): void {
    const swapped = rows.toSpliced(index - 1, 2, rows[index], rows[index - 1]);
    session.set(path, swapped, { label: `reordering ${label}` });
  }
</script>

{#if list}
  {#each rows as row, index (index)}
    {const here = $derived([...path, index])}
    {const keys = $derived(
      Object.keys(fieldsOf(branchOf(list.item, row))).filter((key) => key !== tag),
    )}
    {const summary = $derived(session.style.summary?.(session, here))}
    {const title = $derived(
      tag ? keywordLabel(session, tag, String(valueAt(row, [tag]))) : summary?.title,
    )}
    {const name = $derived(title ?? `${label} ${index + 1}`)}
    <div class={['card', { titled: title }]} role="group" aria-label={name} {...placeOf(here)}>
      <div class="body vstack-fit gap-1">
        {#if title}<b class="truncate" dir="auto">{title}</b>{/if}
        {#if keys.length === 0 && !tag}{@render field(here, name)}{/if}
        <FoldingGrid
          {session}
          label={name}
          fields={plansAt(session, here, keys, true)}
          field={member}
        />
        {#if summary?.text}<RulesText lines={[summary.text]} />{/if}
        {#each session
          .diagnosticsAt(here)
          .filter((diagnostic) => diagnostic.path.length === here.length) as diagnostic, at (at)}
          <small class="text-xs"><DiagnosticText text={diagnostic.message} /></small>
        {/each}
      </div>
      <span class="tools hstack gap-1">
        {#if index > 0}
          <IconButton
            icon={ArrowUp}
            size="sm"
            label="Move {name} up"
            onclick={() => raise(index)}
          />
        {/if}
        <IconButton
          icon={X}
          size="sm"
          label="Remove {name}"
          onclick={() => change(session, here, undefined, `removing ${name}`)}
        />
      </span>
    </div>
  {/each}
  {#if rows.length < list.max}
    <AddMenu
      label="Add to {label}"
      noun={session.style.rowNouns?.[keyAt(path)]}
      options={union ? kinds : null}
      onadd={add}
    />
  {/if}
{/if}

<style>
  .card {
    display: flex;
    align-items: start;
    margin-bottom: var(--space-1);
    padding: var(--space-2) var(--space-1) 0.6rem var(--space-3);
    border: 1px solid var(--line);
    border-left: 0.2rem solid var(--brass-dark);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
  }

  .body {
    flex: 1;
    min-width: 0;
  }

  .titled {
    position: relative;
    padding-inline: var(--space-2);
  }

  .titled > .tools {
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);
  }

  b {
    padding-right: 4rem;
    font: 700 0.95rem var(--font-display);
  }

  small {
    color: var(--danger);
  }
</style>
