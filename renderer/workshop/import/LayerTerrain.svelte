<script lang="ts">
  import type { Assignments, OpenLayer } from '#shared/content';
  import { counted, sumOf } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import type { Option } from '../fields/options';
  import SelectInput from '../fields/SelectInput.svelte';
  import TileLook from './TileLook.svelte';

  interface Props {
    layer: OpenLayer;
    options: Option[];
    assignments: Assignments;
    onassign: (key: string, terrain: string | undefined) => void;
  }

  let { layer, options, assignments, onassign }: Props = $props();
  const [AT_FIRST, AT_A_TIME] = [4, 24];
  const OPENINGS: Option[] = [
    { value: 'impassable', label: 'Window' },
    { value: 'normal', label: 'Open door' },
    { value: 'wall', label: 'Wall' },
  ];
  let shown = $state(AT_FIRST);
  const total = $derived(sumOf(layer.tiles, ({ count }) => count));
  const left = $derived(layer.tiles.length - shown);
</script>

{#snippet choice(key: string, label: string, absent: string)}
  <SelectInput
    {label}
    options={layer.isWindows ? OPENINGS : options}
    {absent}
    value={assignments[key]}
    onchange={(value) => onassign(key, value?.toString())}
  />
{/snippet}

<div
  class="layer vstack gap-1"
  role="group"
  aria-label={layer.isWindows ? layer.name : `Layer ${layer.name}`}
>
  <div class="row whole">
    {#if layer.isWindows}
      <p><b>Windows or open doors</b><small>{counted(total, 'opening')}</small></p>
      {@render choice(layer.key, 'All openings', 'Not chosen: window')}
    {:else}
      <p><b class="truncate">Layer “{layer.name}”</b><small>{counted(total, 'tile')}</small></p>
      {@render choice(
        layer.key,
        `Terrain of layer ${layer.name}`,
        layer.terrain ? `As named: ${layer.terrain}` : 'Not chosen',
      )}
    {/if}
  </div>
  {#each layer.tiles.slice(0, shown) as tile (tile.key)}
    {#if !layer.isWindows}
      <div class="row">
        <TileLook swatch={tile.swatch} />
        <p><span class="truncate">{tile.name}</span><small>{counted(tile.count, 'tile')}</small></p>
        {@render choice(tile.key, `Terrain of ${tile.name}`, 'As its layer')}
      </div>
    {:else if total > 1}
      <div class="row whole">
        <p>{tile.name}</p>
        {@render choice(tile.key, tile.name, 'As above')}
      </div>
    {/if}
  {/each}
  {#if left > 0}
    <Button size="sm" variant="ghost" onclick={() => (shown += AT_A_TIME)}>
      Show {Math.min(left, AT_A_TIME)} more of {layer.tiles.length}
      {layer.isWindows ? 'openings' : 'kinds'}
    </Button>
  {/if}
</div>

<style>
  .layer {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
  }

  .row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 11.5rem;
    align-items: center;
    gap: var(--space-2);
  }

  .whole {
    grid-template-columns: minmax(0, 1fr) 11.5rem;
  }

  p {
    display: grid;
    line-height: 1.2;
  }

  small {
    color: var(--text-muted);
    font-size: var(--text-sm);
  }
</style>
