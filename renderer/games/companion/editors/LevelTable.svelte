<script lang="ts">
  import { isError, valueAt } from '#shared/content/editing';
  import { pathOfLayer, withStat, type Layer } from '#shared/games/companion/editing/levels';
  import {
    RANKS,
    SCENARIO_LEVELS,
    statsOf,
    type Monster,
    type Quantity,
  } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { placeOf } from '#renderer/workshop/fields';
  import QuantityInput from '#renderer/workshop/fields/QuantityInput.svelte';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import { FORMULA_HINT } from './forms';

  /** A monster's main stats at every level. An empty cell shows the inherited value. */
  interface Props {
    session: EditorSession<Monster>;
    /** The latest draft that had no errors. */
    lastValid: Monster | undefined;
    characters: number;
    layer: Layer;
  }

  let { session, lastValid, characters, layer: chosen = $bindable() }: Props = $props();
  const COLUMNS = [
    ['health', 'maxHp'],
    ['move', 'move'],
    ['attack', 'attack'],
    ['range', 'range'],
  ] as const;
  const LEVELS = [null, ...SCENARIO_LEVELS];
  const ranks = $derived(session.value.boss ? RANKS.slice(0, 1) : RANKS);

  function outcome({ level, rank }: Layer, stat: (typeof COLUMNS)[number][1]): string | null {
    if (level === null) return rank === 'elite' ? 'same' : stat === 'maxHp' ? null : '0';
    return lastValid ? String(statsOf(lastValid, rank, { C: characters, L: level })[stat]) : '';
  }

  function set(layer: Layer, key: string, value: Quantity | undefined): void {
    const monster = withStat(session.value, layer, key, value);
    session.edit(`the change to ${capitalised(key)}`, monster, JSON.stringify([layer, key]));
  }

  /** Up and down move between levels, as in a spreadsheet. */
  function move(event: KeyboardEvent & { currentTarget: HTMLTableCellElement }): void {
    const { parentElement: row, cellIndex } = event.currentTarget;
    const isDown = event.key === 'ArrowDown' || (event.key === 'Enter' && !event.ctrlKey);
    if (!isDown && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const next = isDown ? row?.nextElementSibling : row?.previousElementSibling;
    next?.children[cellIndex]?.querySelector('input')?.select();
  }
</script>

<table class="text-sm" aria-label="Numbers by level">
  <thead>
    <tr>
      <th rowspan="2" scope="col">Level</th>
      {#each ranks as rank (rank)}
        <th colspan={COLUMNS.length} scope="colgroup" class={['rank', rank]}>
          {session.value.boss ? 'Boss' : capitalised(rank)}
        </th>
      {/each}
    </tr>
    <tr>
      {#each ranks as rank (rank)}
        {#each COLUMNS as [key] (key)}<th scope="col">{capitalised(key)}</th>{/each}
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each LEVELS as level (level)}
      <tr class={{ every: level === null }}>
        <th scope="row">{level ?? 'Every'}</th>
        {#each ranks as rank (rank)}
          {const layer = $derived({ level, rank })}
          {const holder = $derived(pathOfLayer(session.value, layer))}
          {#each COLUMNS as [key, stat] (key)}
            {const path = $derived(holder && [...holder, key])}
            <td
              class={{ chosen: chosen.level === level && chosen.rank === rank }}
              {...path && placeOf(path)}
              onfocusin={() => (chosen = layer)}
              onkeydown={move}
            >
              <QuantityInput
                label="{capitalised(rank)} {key}, {level === null
                  ? 'every level'
                  : `level ${level}`}"
                hint={FORMULA_HINT}
                value={path ? valueAt(session.value, path) : undefined}
                absent={outcome(layer, stat)}
                invalid={path !== null && session.diagnosticsAt(path).some(isError)}
                onchange={(value) => set(layer, key, value)}
              />
            </td>
          {/each}
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin: var(--space-2) 0;
    border-spacing: 0;
    table-layout: fixed;
  }

  th {
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  [rowspan] {
    width: 3rem;
    vertical-align: bottom;
  }

  .rank {
    border-bottom: 0.15rem solid var(--line-strong);
    color: var(--text);
    font: 700 0.95rem var(--font-display);
  }

  .elite {
    border-color: var(--brass);
    color: var(--accent);
  }

  td {
    padding: 0.12rem;
  }

  td:nth-of-type(5) {
    padding-left: var(--space-2);
  }

  .every > * {
    padding-bottom: var(--space-2);
  }

  .chosen {
    background: var(--accent-soft);
  }
</style>
