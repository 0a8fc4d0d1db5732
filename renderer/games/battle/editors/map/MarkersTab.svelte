<script lang="ts">
  import ArrowUpToLine from '@lucide/svelte/icons/arrow-up-to-line';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import {
    markerName,
    markersOf,
    nearestWithin,
    promoteMarker,
    type Marker,
  } from '#shared/games/battle/editing/map';
  import { capitalised } from '#shared/kernel';
  import { samePoint, type Point } from '#shared/tabletop/grid';
  import { Button, IconButton } from '#renderer/ui';
  import { Field } from '#renderer/workshop/fields';
  import { TOOLBOX } from './toolbox';
  import type { MapEditorState } from './state.svelte';

  let { editor, onshow }: { editor: MapEditorState; onshow: (tile: Point) => void } = $props();

  const GROUPS = [
    { kind: 'hero_spawns', tool: 'hero', title: 'Heroes', first: 'the first hero' },
    { kind: 'monster_spawns', tool: 'monster', title: 'Monsters', first: 'the boss' },
    { kind: 'treasure', tool: 'treasure', title: 'Treasure', first: null },
  ] as const;

  const { session, cursor } = $derived(editor);
  const markers = $derived(markersOf(editor.map));

  function promote(marker: Marker): void {
    session.edit('the new order of spawns', promoteMarker(editor.map, marker));
  }
</script>

{#each GROUPS as { kind, tool, title, first } (kind)}
  {const own = $derived(markers.filter((marker) => marker.kind === kind))}
  <section aria-label={title}>
    <header class="hstack">
      <h3 class="eyebrow">{title}</h3>
      <Button
        size="sm"
        tooltip="Then click a tile ({TOOLBOX[tool].key})"
        aria-pressed={editor.tool === tool}
        onclick={() => editor.use(tool)}
      >
        <Plus />Place
      </Button>
    </header>
    <ul>
      {#each own as marker (marker.index)}
        {const name = $derived(markerName(marker))}
        <li class={{ pointed: cursor && samePoint(cursor, marker.at) }}>
          <button
            class={['name', session.diagnosticsAt([kind, marker.index])[0]?.severity]}
            onclick={() => onshow(nearestWithin(editor.size, marker.at))}
          >
            {capitalised(name)} <span class="muted numeric">at {marker.at.join(', ')}</span>
          </button>
          {#if first && marker.index > 0}
            <IconButton
              icon={ArrowUpToLine}
              size="sm"
              label="Make {name} {first}"
              onclick={() => promote(marker)}
            />
          {/if}
          <IconButton
            icon={X}
            size="sm"
            label="Remove {name}"
            onclick={() => editor.remove(marker)}
          />
          {#if kind === 'treasure'}
            <div class="contents vstack gap-2">
              <Field {session} path={[kind, marker.index, 'gold']} label="Gold" />
              <Field {session} path={[kind, marker.index, 'item']} label="Item" absent="None" />
            </div>
          {/if}
        </li>
      {:else}
        <li class="muted empty">{first ? 'A map needs at least one.' : 'None yet.'}</li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  section {
    padding: var(--space-2);
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  header {
    justify-content: space-between;
    margin-bottom: var(--space-1);
    padding-left: var(--space-2);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius-md);
  }

  .pointed {
    background: var(--accent-soft);
  }

  .name,
  .empty {
    flex: 1;
    padding: 0 var(--space-2);
    border-radius: var(--radius-md);
    text-align: left;
  }

  .name span {
    margin-left: var(--space-1);
  }

  .warning {
    color: var(--warning);
  }

  .error {
    color: var(--danger);
  }

  .contents {
    grid-template-columns: auto minmax(0, 1fr);
    width: 100%;
    padding: 0 var(--space-2) var(--space-2);
  }
</style>
