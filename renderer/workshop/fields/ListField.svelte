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
  import FieldGrid from './FieldGrid.svelte';
  import { optionsAt, type Option } from './options';
  import { schemaAt } from './schema-at';
  import { starterAt } from './starters';
  import { keywordLabel, wordingAt } from './wording';

  /** A list of cards, such as effects. `Field` hands in the way to draw what is on them. */
  interface Props {
    session: EditorSession;
    path: Path;
    label: string;
    field: Snippet<[Path, string]>;
    member: Snippet<[Path]>;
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
      const [option] = optionsAt(session, [tag], fieldsOf(schema)[tag] ?? schema) ?? [];
      return option ? [{ ...option, schema }] : [];
    }),
  );

  function add(chosen?: Option['value']): void {
    const schema = kinds.find(({ value }) => value === chosen)?.schema ?? list?.item;
    if (!schema) return;
    const row = starterAt(session, [...path, rows.length], schema);
    const owner = valueAt(session.value, path.slice(0, -1));
    session.set(path, [...rows, session.style.fitted?.(row, owner, path) ?? row], {
      label: `adding to ${label}`,
    });
  }

  /** Whether a value differs from the default. */
  function isSet(value: unknown): boolean {
    return typeof value === 'object' && value !== null
      ? Object.keys(value).length > 0
      : value !== undefined;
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
    {const folded = $derived(session.style.folded?.(row, keys) ?? [])}
    {const name = $derived(
      tag ? keywordLabel(session, tag, String(valueAt(row, [tag]))) : `${label} ${index + 1}`,
    )}
    <div class="card" role="group" aria-label={name} {...placeOf(here)}>
      <div class="body vstack-fit gap-1">
        {#if tag}<b>{name}</b>{/if}
        {#if keys.length === 0 && !tag}{@render field(here, name)}{/if}
        <FieldGrid>
          {#each keys.filter((key) => !folded.includes(key)) as key (key)}
            {@render member([...here, key])}
          {/each}
        </FieldGrid>
        {#if folded.length > 0}
          <details>
            {const inUse = $derived(folded.filter((key) => isSet(valueAt(row, [key]))))}
            <summary class="text-xs">
              More{inUse.length > 0
                ? `: ${inUse.map((key) => wordingAt(session, [...here, key]).label).join(', ')}`
                : ''}
            </summary>
            <FieldGrid>
              {#each folded as key (key)}{@render member([...here, key])}{/each}
            </FieldGrid>
          </details>
        {/if}
        {#each session
          .diagnosticsAt(here)
          .filter((diagnostic) => diagnostic.path.length === here.length) as diagnostic, at (at)}
          <small class="text-xs"><DiagnosticText text={diagnostic.message} /></small>
        {/each}
      </div>
      {#if index > 0}
        <IconButton icon={ArrowUp} size="sm" label="Move {name} up" onclick={() => raise(index)} />
      {/if}
      <IconButton
        icon={X}
        size="sm"
        label="Remove {name}"
        onclick={() => session.set(here, undefined, { label: `removing ${name}` })}
      />
    </div>
  {/each}
  {#if rows.length < list.max}
    <AddMenu label="Add to {label}" options={union ? kinds : null} onadd={add} />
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

  b {
    font: 700 0.95rem var(--font-display);
  }

  summary {
    width: fit-content;
    margin: var(--space-1) 0;
    color: var(--accent);
    cursor: pointer;
  }

  small {
    color: var(--danger);
  }
</style>
