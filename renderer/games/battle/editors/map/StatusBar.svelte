<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import {
    markerAt,
    markerName,
    regionBetween,
    stackOn,
    tileOfPlace,
  } from '#shared/games/battle/editing/map';
  import { capitalised } from '#shared/kernel';
  import { samePoint } from '#shared/tabletop/grid';
  import { Button } from '#renderer/ui';
  import { stackName } from './palette';
  import type { BoardHandle } from './pointer';
  import { TOOLBOX } from './toolbox';
  import type { MapEditorState } from './state.svelte';

  /** Describes the tile under the cursor; screen readers read it in place of the board. */
  let { editor, board }: { editor: MapEditorState; board?: BoardHandle } = $props();

  const VIEW_BUTTONS = [
    { label: 'Zoom out', key: '−', icon: ZoomOut, zoom: -1 },
    { label: 'Zoom in', key: '+', icon: ZoomIn, zoom: 1 },
    { label: 'Fit the map', key: 'Home', icon: Maximize },
  ];

  const { cursor, map, size, session, dragging, selection } = $derived(editor);
  const facts = $derived.by(() => {
    if (!cursor) return '';
    const marker = markerAt(map, cursor);
    const diagnostics = session.diagnostics.filter(({ path }) => {
      const tile = tileOfPlace(session.settled, path);
      return tile && samePoint(tile, cursor);
    });
    const words = [
      stackName(editor.lookup, stackOn(map, cursor)),
      ...(marker ? [markerName(marker)] : []),
      ...diagnostics.map(({ message }) => message),
    ];
    return words.map(capitalised).join(' · ');
  });
  const extent = $derived.by(() => {
    if (selection) return `${selection.region.width} × ${selection.region.height} selected`;
    if (!dragging || !TOOLBOX[editor.tool].twoEnded) return `${size.width} × ${size.height} tiles`;
    const { width, height } = regionBetween(dragging.from, dragging.last.tile);
    return `${width} × ${height}`;
  });
</script>

<div class="status hstack text-sm">
  <p class="truncate" role="status" aria-label="Tile">
    {#if cursor}<strong class="numeric">{cursor.join(', ')}</strong> {facts}{/if}
    {#if dragging?.source === 'enter'}<span class="muted">
        Enter ends it, Escape takes it back.
      </span>{/if}
  </p>
  <span class="muted numeric">{extent}</span>
  {#each VIEW_BUTTONS as { label, key, icon: Glyph, zoom } (label)}
    <Button
      variant="ghost"
      size="sm"
      data-repeats={zoom ? true : undefined}
      {label}
      tooltip="{label} ({key})"
      onclick={() => (zoom ? board?.zoom(zoom) : board?.fit())}
    >
      <Glyph />
    </Button>
  {/each}
</div>

<style>
  .status {
    padding-left: var(--space-2);
    white-space: nowrap;
  }

  p {
    flex: 1;
  }

  strong,
  .status > span {
    margin-right: var(--space-2);
  }
</style>
