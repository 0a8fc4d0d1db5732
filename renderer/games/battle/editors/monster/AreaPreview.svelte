<script lang="ts">
  import { sampleArea } from '#shared/games/battle/editing/monster';
  import {
    describeReach,
    type ContentIndex,
    type MonsterMachine,
    type Reach,
  } from '#shared/games/battle';
  import { capitalised, counted } from '#shared/kernel';
  import { samePoint, type Point } from '#shared/tabletop/grid';
  import { Icon } from '#renderer/ui';

  let { lookup, reach, machine }: { lookup: ContentIndex; reach: Reach; machine: MonsterMachine } =
    $props();

  let aim = $state.raw<Point | null>(null);
  const { size = 1 } = $derived(machine.definition);
  const sample = $derived(sampleArea(lookup, reach, aim, { size, facing: 'south' }));
  const struck = $derived(sample.tiles.filter((tile) => tile.struck).length);
  const words = $derived(capitalised(describeReach(reach)));
  const isCounted = $derived(struck > 1 && !sample.isCut && reach.area?.shape !== 'all');
</script>

<figure class="hstack gap-3">
  <div
    class="grid"
    role="img"
    aria-label="{words}, on open ground"
    style:--side={sample.width}
    onpointerleave={() => (aim = null)}
  >
    {#each sample.tiles as { at, inReach, struck: isStruck }, index (index)}
      <span
        role="presentation"
        class={{ reach: inReach, struck: isStruck }}
        onpointerenter={() => inReach && (aim = at)}
      >
        {#if samePoint(at, sample.monster)}
          <i class="monster" style:--size={size}><Icon name={machine.icon} size="80%" /></i>
        {:else if sample.target && samePoint(at, sample.target)}
          <i class="hero"></i>
        {/if}
      </span>
    {/each}
  </div>
  <figcaption class="vstack text-xs">
    <strong>{words}</strong>
    {#if struck > 0}
      <span><i class="key struck"></i>Struck{isCounted ? `: ${counted(struck, 'tile')}` : ''}</span>
    {/if}
    <span><i class="key reach"></i>In reach</span>
    {#if sample.target}<span><i class="key hero"></i>Target: point to aim</span>{/if}
    {#if reach.area?.shape === 'arc'}<span>Here it faces down.</span>{/if}
    {#if sample.isCut}<span>It reaches past this grid.</span>{/if}
  </figcaption>
</figure>

<style>
  .grid {
    display: grid;
    flex: none;
    grid-template: repeat(var(--side), minmax(0, 1fr)) / repeat(var(--side), minmax(0, 1fr));
    width: 9.6rem;
    height: 9.6rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);

    > span {
      position: relative;
      box-shadow: inset -1px -1px color-mix(in srgb, var(--line-strong) 45%, transparent);
    }

    i {
      position: absolute;
      z-index: 1;
      inset: 14%;
    }

    .monster {
      inset: -12% calc(88% - var(--size) * 100%) calc(88% - var(--size) * 100%) -12%;
      display: grid;
      place-items: center;
      border-radius: 50%;
      background: var(--text);
      color: var(--surface);
    }
  }

  .reach {
    background: color-mix(in oklab, var(--accent) 24%, var(--surface-sunken));
  }

  .struck {
    background: color-mix(in oklab, var(--health) 78%, var(--surface-sunken));
  }

  .hero {
    border: 1px solid var(--surface);
    border-radius: 50%;
    background: var(--hero);
  }

  figcaption {
    gap: 0.2rem;

    span {
      display: flex;
      align-items: center;
      gap: 0.35rem;
      color: var(--text-muted);
    }
  }

  .key {
    flex: none;
    width: 0.75rem;
    height: 0.75rem;
  }
</style>
