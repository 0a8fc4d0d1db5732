<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { tileOfPlace } from '#shared/games/battle/editing/map';
  import type { BattleContent, BattleMap } from '#shared/games/battle';
  import type { Point } from '#shared/tabletop/grid';
  import { Tabs } from '#renderer/ui';
  import { lookupOf } from '../../content/lookup';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import MapCanvas from './MapCanvas.svelte';
  import MapTab from './MapTab.svelte';
  import MarkersTab from './MarkersTab.svelte';
  import type { BoardHandle } from './pointer';
  import ResizeDialog from './ResizeDialog.svelte';
  import StatusBar from './StatusBar.svelte';
  import TerrainTab from './TerrainTab.svelte';
  import Toolbar from './Toolbar.svelte';
  import ToolOptions from './ToolOptions.svelte';
  import { MapEditorState } from './state.svelte';

  let { session }: { session: EditorSession<BattleMap> } = $props();
  const lookup = $derived(lookupOf(session.content as BattleContent));

  const TABS = [
    { id: 'terrain', name: 'Terrain' },
    { id: 'markers', name: 'Spawns' },
    { id: 'map', name: 'Map' },
  ] as const;

  const editor = $derived(new MapEditorState(session, () => lookup));
  let board = $state<BoardHandle>();
  let dialog = $state<'resize' | 'export' | null>(null);

  function goTo(tile: Point): void {
    editor.point(tile);
    board?.reveal(tile);
    board?.focus();
  }

  $effect(() =>
    session.onReveal((path) => {
      const tile = tileOfPlace(editor.map, path);
      const isOnBoard = path[0] === 'rows' || path[0] === 'legend';
      if (/_spawns$|^treasure$/.test(String(path[0]))) editor.tab = 'markers';
      else if (!isOnBoard && path.length > 0) editor.tab = 'map';
      if (tile) void tick().then(() => goTo(tile));
    }),
  );

  // Finish any drag on unmount; an open gesture would block saving the draft.
  $effect(() => {
    const leaving = editor;
    return () => untrack(() => queueMicrotask(() => leaving.release()));
  });
</script>

<div class="editor vstack gap-3">
  <section class="side box-panel" aria-label="Palette and settings">
    <Tabs
      label="Side panel"
      tabs={TABS}
      selected={editor.tab}
      onselect={({ id }) => (editor.tab = id)}
    >
      {#snippet children(tab)}{tab.name}{/snippet}
    </Tabs>
    <div
      class="page text-sm"
      role="tabpanel"
      aria-label={TABS.find(({ id }) => id === editor.tab)?.name}
    >
      {#if editor.tab === 'terrain'}
        <TerrainTab {editor} />
      {:else if editor.tab === 'markers'}
        <MarkersTab {editor} onshow={goTo} />
      {:else}
        <MapTab {editor} onopen={(which) => (dialog = which)} />
      {/if}
    </div>
  </section>
  <div class="work">
    <div class="bars box-panel">
      <Toolbar {editor} />
      <ToolOptions {editor} />
    </div>
    <MapCanvas {editor} bind:board />
    <StatusBar {editor} {board} />
  </div>
</div>

{#if dialog === 'resize'}
  <ResizeDialog {editor} onclose={() => (dialog = null)} />
{:else if dialog === 'export'}
  <ExportDialog {editor} onclose={() => (dialog = null)} />
{/if}

<style>
  .editor {
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr);
    height: 100%;
    padding: var(--space-3);
  }

  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }

  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }

  .work {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }
</style>
