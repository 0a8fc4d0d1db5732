<script lang="ts">
  import type { Symmetry } from '#shared/games/battle/editing/map';
  import { Button, Tooltip } from '#renderer/ui';
  import { TOOL_GROUPS, TOOLBOX } from './toolbox';
  import type { Overlay, MapEditorState } from './state.svelte';

  let { editor }: { editor: MapEditorState } = $props();

  const SYMMETRIES: Record<Symmetry, string> = {
    none: 'No symmetry',
    across: 'Left and right',
    down: 'Top and bottom',
    quarters: 'Four ways',
    'half-turn': 'Half turn',
  };
  const OVERLAYS: Record<Overlay, string> = {
    none: 'No overlay',
    sight: 'Sight',
    movement: 'Movement',
    room2: 'Room for 2 by 2',
    room3: 'Room for 3 by 3',
    falls: 'Heroes’ falls',
  };
</script>

<div class="toolbar hstack wrap gap-1" role="group" aria-label="Tools">
  {#each TOOL_GROUPS as group, index (index)}
    <div class="group">
      {#each group as id (id)}
        {const { name, key, icon: Glyph } = $derived(TOOLBOX[id])}
        <Button
          variant="ghost"
          size="sm"
          label={name}
          tooltip="{name} ({key})"
          aria-keyshortcuts={key}
          aria-pressed={editor.tool === id}
          onclick={() => editor.use(id)}
        >
          <Glyph />
        </Button>
      {/each}
    </div>
  {/each}
  <div class="views">
    <Tooltip text="Mirrors what you paint (K)">
      <select
        aria-label="Symmetry"
        class={{ on: editor.symmetry !== 'none' }}
        bind:value={editor.symmetry}
      >
        {#each Object.entries(SYMMETRIES) as [value, name] (value)}<option {value}>
            {name}
          </option>{/each}
      </select>
    </Tooltip>
    <Tooltip
      text="Sight or movement from a tile, where a large monster fits, or where simulated heroes fall (O)"
    >
      <select
        aria-label="Overlay"
        class={{ on: editor.overlay !== 'none' }}
        bind:value={() => editor.overlay, (overlay) => editor.show(overlay)}
      >
        {#each Object.entries(OVERLAYS) as [value, name] (value)}<option {value}>
            {name}
          </option>{/each}
      </select>
    </Tooltip>
  </div>
</div>

<style>
  .toolbar {
    padding: 0.35rem var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .group {
    display: flex;
  }

  .group + .group {
    padding-left: var(--space-1);
    border-left: 1px solid var(--line);
  }

  .group :global(svg) {
    font-size: 1rem;
  }

  .views {
    display: flex;
    gap: var(--space-2);
    margin-left: auto;
  }

  select {
    width: 9.2rem;
    padding: 0.25rem var(--space-2);
    font-size: var(--text-sm);
  }

  .on {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
