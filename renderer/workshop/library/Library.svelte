<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import FolderSync from '@lucide/svelte/icons/folder-sync';
  import History from '@lucide/svelte/icons/history';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import type { ItemKey } from '#shared/content/editing';
  import type { LibraryEntry } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import {
    attempt,
    Button,
    Deferred,
    EmptyState,
    NothingFound,
    Icon,
    onCommand,
    Panel,
    Remembered,
    runCommand,
    Screen,
    Segmented,
    Tabs,
    toast,
  } from '#renderer/ui';
  import { CurrentContent, Followed } from '#renderer/ui/current-content.svelte';
  import { LinkedFolder } from '../project/project.svelte';
  import ProjectBar from '../project/ProjectBar.svelte';
  import { openEditor } from '../windows';
  import type { Workshop } from '../workshops';
  import EntryDetail from './EntryDetail.svelte';
  import EntryGrid from './EntryGrid.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import GameSwitch from './GameSwitch.svelte';
  import NewDialog from './NewDialog.svelte';
  import { byFilter, filtersOf, grouped, matching } from './entries';

  let { workshop }: { workshop: Workshop } = $props();
  const { game, kinds, model } = untrack(() => workshop);
  const filters = filtersOf(kinds);
  const current = new CurrentContent(game);
  const checked = new Followed(game, 'entries');
  const view = new Remembered('workshop.view', z.enum(['cards', 'table']), 'cards');
  const loadTable = () => import('../table/ItemTable.svelte');
  const loadHistory = () => import('../history/HistoryDialog.svelte');
  const loadProject = () => import('../project/ProjectDialog.svelte');
  const linked = new LinkedFolder();

  let unchecked = $state.raw<LibraryEntry[] | null>(null);
  let chosen = $state.raw(filters[0]);
  let query = $state('');
  let picked = $state.raw<ItemKey>();
  let creating = $state(false);
  let history = $state.raw<{ item?: LibraryEntry } | null>(null);
  let linking = $state(false);
  let exporting = $state.raw<LibraryEntry[] | null>(null);

  const entries = $derived(checked.value ?? unchecked);
  const isTable = $derived(view.value === 'table');
  const tabs = $derived(filters.filter(({ id }) => !isTable || Object.hasOwn(model.kinds, id)));
  const filter = $derived(tabs.includes(chosen) ? chosen : tabs[0]!);
  const found = $derived(byFilter(matching(kinds, entries ?? [], isTable ? '' : query)));
  const groups = $derived(grouped(kinds, found[filter.id] ?? []));
  const shown = $derived(
    found[filter.id]?.find(({ kind, id }) => id === picked?.id && kind === picked.kind) ??
      groups[0]?.entries[0],
  );
  const isExportable = ({ origin, setAside }: LibraryEntry): boolean =>
    ['own', 'changed'].includes(origin) && !setAside;
  const exportable = $derived(entries?.filter(isExportable) ?? []);
  const whyNoExport = $derived(
    entries?.some(isExportable) ? null : 'Save something of your own first.',
  );

  function exportAll(): void {
    if (whyNoExport) toast(whyNoExport);
    else exporting = exportable;
  }

  // Checking a large library is slow, so list it unchecked first.
  void attempt('read the library', async () => {
    unchecked = await host.call('library.list', { game, unchecked: true });
    // The first callback comes before the list is painted, and the second after.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    await current.read();
    await checked.read();
  });
  $effect(() => checked.follow());
  $effect(() => current.follow());
  $effect(() => onCommand('export', exportAll));
</script>

<Screen title="Workshop">
  {#snippet actions()}
    <Segmented
      label="View"
      options={[
        { value: 'cards', label: 'Cards' },
        { value: 'table', label: 'Table' },
      ]}
      value={view.value}
      onchange={(value) => (view.value = value)}
    />
    <input
      type="search"
      aria-label="Search the library"
      placeholder={isTable ? 'Words, or hp > 10' : 'Search'}
      bind:value={query}
    />
    <Button onclick={() => (history = {})}><History />History</Button>
    <Button
      aria-label="Folder"
      tooltip="Keep the library in a folder of YAML files"
      onclick={() => (linking = true)}
    >
      <FolderSync /><span class="word">Folder</span>
    </Button>
    <Button aria-label="Import" tooltip="Import files" onclick={() => runCommand('import')}>
      <FolderOpen /><span class="word">Import</span>
    </Button>
    <Button
      aria-label="Export"
      tooltip="Export a pack"
      disabledReason={whyNoExport}
      onclick={exportAll}
    >
      <Download /><span class="word">Export</span>
    </Button>
    <Button variant="primary" onclick={() => (creating = true)}><Plus />New</Button>
  {/snippet}

  <div class="columns">
    <Panel scroll padding="var(--space-2) 0">
      <GameSwitch {game} />
      <Tabs label="Show" vertical {tabs} selected={filter.id} onselect={(tab) => (chosen = tab)}>
        {#snippet children({ id, name, icon })}
          <Icon name={icon} /><span class="name truncate">{name}</span>
          <small class="numeric">{found[id]?.length ?? 0}</small>
        {/snippet}
      </Tabs>
    </Panel>
    {#if isTable}
      <Panel padding="0" aria-label="Table" style="grid-column: span 2">
        {#key filter}
          <Deferred
            load={loadTable}
            props={{ workshop, kind: filter.id, query, content: current.value }}
          />
        {/key}
      </Panel>
    {:else}
      <Panel scroll aria-label="Library">
        {#if shown}
          <EntryGrid
            {workshop}
            content={current.value}
            {groups}
            {shown}
            onshow={(entry) => (picked = entry)}
            onopen={() => openEditor({ ...shown, game })}
          />
        {:else if query.trim()}
          <NothingFound
            text="Try fewer words, or look under Everything."
            onclear={() => (query = '')}
          />
        {:else if entries}
          <EmptyState
            icon={filter.icon}
            title={filter.id === 'drafts' ? 'Nothing is unfinished' : 'Nothing here yet'}
            text={workshop.invitation ??
              'Make something of your own, or drop a pack on this window.'}
          >
            <Button variant="primary" onclick={() => (creating = true)}>Make something</Button>
          </EmptyState>
        {/if}
      </Panel>
      {#if shown}<EntryDetail
          {workshop}
          content={current.value}
          entry={shown}
          onexport={() => (exporting = [shown])}
          onhistory={() => (history = { item: shown })}
        />{/if}
    {/if}
    {#if linked.status}
      <ProjectBar
        {workshop}
        content={current.value}
        status={linked.status}
        ondetails={() => (linking = true)}
      />
    {/if}
  </div>
</Screen>

{#if history}
  <Deferred
    load={loadHistory}
    props={{
      workshop,
      content: current.value,
      item: history.item,
      onclose: () => (history = null),
    }}
  />
{/if}
{#if linking}
  <Deferred
    load={loadProject}
    props={{ kinds, status: linked.status, onclose: () => (linking = false) }}
  />
{/if}
{#if creating}
  <NewDialog {workshop} filter={filter.id} onclose={() => (creating = false)} />
{/if}
{#if exporting}
  {const first = $derived(exporting)}
  <ExportDialog
    {workshop}
    entries={[...first.filter(({ origin }) => origin === 'shipped'), ...exportable]}
    {first}
    onclose={() => (exporting = null)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 15.5rem minmax(0, 1fr) 22rem;
    gap: var(--space-3);
    height: 100%;
  }

  input {
    width: 12rem;
  }

  @media (width < 1200px) {
    .word {
      display: none;
    }
  }

  .name {
    flex: 1;
  }

  small {
    margin-right: var(--space-1);
    color: var(--text-faint);
    font: 500 var(--text-xs) var(--font-text);
  }
</style>
