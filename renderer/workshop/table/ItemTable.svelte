<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import Download from '@lucide/svelte/icons/download';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import { checkItems, keyText, listOf, titleOf, type ItemValue } from '#shared/content/editing';
  import type { Diagnostic } from '#shared/content/diagnostics';
  import { sheetOf } from '#shared/content/sheets/cells';
  import { partsOf, rowsOf, type Row } from '#shared/content/sheets/columns';
  import { SHEET_FORMS, type SheetForm } from '#shared/content/sheets/sheet';
  import { rowFilter } from '#shared/content/sheets/table-edits';
  import { counted } from '#shared/kernel';
  import { host } from '#renderer/transport';
  import { attempt, Button, CTRL, IconButton, Segmented, toast } from '#renderer/ui';
  import { asWords } from '../fields/wording';
  import { claimShortcuts } from '../session/shortcuts';
  import { lookOf } from '../kinds';
  import { openEditor } from '../windows';
  import type { Workshop } from '../workshops';
  import CellGrid from './CellGrid.svelte';
  import { TableEdits } from './edits.svelte';
  import { idOf, type Line, type Lines } from './lines';
  import { tableColumns } from './table-columns';

  interface Props {
    workshop: Workshop;
    /** The table is built for this kind. For another, mount it again. */
    kind: string;
    query: string;
    /** The current content, once it has been read. */
    content: unknown;
  }

  let { workshop, kind, query, content }: Props = $props();

  const { game, model, kinds } = untrack(() => workshop);
  const edits = TableEdits.of(untrack(() => workshop));
  const { schema } = model.kinds[untrack(() => kind)]!;
  const parts = partsOf(schema);
  const { many } = $derived(lookOf(kinds, kind));

  let partKey = $state('');
  let grid = $state<CellGrid>();
  /** The problems of the saved items that were last in view. Checking all would be slow. */
  let problems = $state.raw(new Map<ItemValue, Diagnostic[]>());

  const part = $derived(parts.find(({ key }) => key === partKey));
  const items = $derived(listOf(edits.library.value?.saved ?? {}, kind));
  const rows = $derived(
    part
      ? items.flatMap((item) => rowsOf(item, part))
      : items.map((item): Row => ({ item, path: [] })),
  );
  const columnsFor = $derived(tableColumns(schema, part));
  const columns = $derived(columnsFor(rows));
  const lines = $derived.by((): Lines => {
    // Read here, so that a change to them makes new lines.
    const [typed, found] = [edits.unsaved, problems];
    return {
      rows: rows.filter(rowFilter(query, columns)),
      lineOf: ({ item, path }) => ({
        item,
        path,
        id: idOf({ item, path }),
        parent: edits.parentOf({ kind, value: item }),
        unsaved: typed.get(keyText({ kind, id: item.id })),
        diagnostics: found.get(item),
      }),
    };
  });

  const isFiltered = $derived(lines.rows.length < rows.length);

  const problem = $derived.by(() => {
    const latest = [...edits.unsaved.values()].at(-1);
    return (
      latest && `${titleOf(latest.value).name} is not saved: ${latest.diagnostics[0]?.message}`
    );
  });

  let checked: unknown[] = [];

  function check(inView: Line[]): void {
    const values = [...new Set(inView.map(({ item }) => item))];
    const isKnown = [content, ...values].every((each) => checked.includes(each));
    if (content === undefined || isKnown) return;
    checked = [content, ...values];
    const found = checkItems(
      model,
      content,
      values.map((value) => ({ kind, value })),
    );
    problems = new Map(
      values.flatMap((value, at) => (found[at]?.length ? [[value, found[at]]] : [])),
    );
  }

  async function download(form: SheetForm): Promise<void> {
    const shown = [...new Set(grid?.shown().map(({ item }) => item))];
    const named = part?.isNamed ? part : undefined;
    const name = named?.key ?? kind;
    const isSaved = await attempt('export the sheet', async () => {
      const { writeSheet } = await import('#shared/content/sheets/sheet-files');
      const bytes = await writeSheet(form, name, sheetOf(schema, shown, named));
      return host.saveFile(await host.readFile(new File([bytes as BlobPart], `${name}.${form}`)));
    });
    if (isSaved) toast('Exported. Drop the file on this window to bring changes back.', 'success');
  }

  /** While text is being typed, undo belongs to its field. */
  function go(way: 'undo' | 'redo'): unknown {
    return document.activeElement?.matches(':read-write')
      ? document.execCommand(way)
      : edits.go(way);
  }

  void attempt('read the library', () => edits.library.read());
  $effect(() => edits.library.follow());
  $effect(() =>
    claimShortcuts({
      undo: () => go('undo'),
      redo: () => go('redo'),
      save: () => toast('The table saves each change as you make it.'),
      playtest: () => {},
    }),
  );
</script>

{#snippet step(way: 'undo' | 'redo', keys: string)}
  {const label = $derived(edits.steps[way].at(-1)?.label)}
  <IconButton
    icon={way === 'undo' ? Undo : Redo}
    label={asWords(way)}
    size="sm"
    data-repeats
    tooltip="{asWords(way)} {label} ({CTRL}+{keys})"
    disabledReason={label ? null : `There is nothing to ${way}.`}
    onclick={() => edits.go(way)}
  />
{/snippet}

<div class="table">
  <header class="hstack wrap gap-2">
    {#if parts.length > 0}
      <Segmented
        label="Rows"
        options={[
          { value: '', label: many },
          ...parts.map(({ key }) => ({ value: key, label: asWords(key) })),
        ]}
        value={partKey}
        onchange={(key) => (partKey = key)}
      />
    {/if}
    <span class="count text-sm muted">
      {isFiltered ? `${lines.rows.length} of ` : ''}{counted(rows.length, 'row')}
    </span>
    {#if edits.unsaved.size > 0}
      <span class="unsaved text-sm" role="alert">
        Not saved: {counted(edits.unsaved.size, 'item')} with errors
      </span>
      <Button size="sm" onclick={() => edits.discardUnsaved()}>Discard</Button>
    {/if}
    {@render step('undo', 'Z')}
    {@render step('redo', 'Shift+Z')}
    <IconButton
      icon={ArrowDownToLine}
      label="Fill down"
      size="sm"
      tooltip="Fill down ({CTRL}+D)"
      onclick={() => grid?.fillDown()}
    />
    {#each SHEET_FORMS as form (form)}
      <Button size="sm" tooltip="Export these rows as .{form}" onclick={() => download(form)}>
        <Download />{form === 'csv' ? 'CSV' : 'Excel'}
      </Button>
    {/each}
  </header>
  {#if edits.library.value}
    {#key [partKey, ...columns.map(({ key }) => key)].join()}
      <CellGrid
        bind:this={grid}
        label={part ? asWords(part.key) : many}
        {columns}
        {lines}
        {problem}
        onedit={(label, cells) => edits.edit(label, kind, cells)}
        onopen={({ item }) => openEditor({ game, kind, id: item.id })}
        onview={check}
      />
    {/key}
  {/if}
</div>

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  header {
    padding: var(--space-2) var(--space-3);
  }

  .count {
    flex: 1;
  }

  .unsaved {
    color: var(--danger);
  }
</style>
