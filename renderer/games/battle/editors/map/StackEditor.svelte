<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { TALLEST_STACK, withoutTerrain, withTerrain } from '#shared/games/battle/editing/map';
  import { SIDES, type Piece } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import { terrainName } from '../../board/appearance';
  import { IconButton } from '#renderer/ui';
  import { singleTerrains, stackName, stackRules } from './palette';
  import StackSwatch from './StackSwatch.svelte';
  import type { MapEditorState } from './state.svelte';

  /** The terrain on the brush, piece by piece, with each one's settings. */
  let { editor }: { editor: MapEditorState } = $props();

  const { lookup, stack } = $derived(editor);
  const addable = $derived(
    singleTerrains(lookup).filter((swatch) => withoutTerrain(swatch.stack, stack).length > 0),
  );

  /** A setting that is the default is left out, which keeps the legend short. */
  function set(
    piece: Piece,
    key: 'effect' | 'facing',
    { value, selectedIndex }: HTMLSelectElement,
  ): void {
    const { [key]: _, ...rest } = piece;
    editor.choose(
      withTerrain(stack, [(selectedIndex === 0 ? rest : { ...rest, [key]: value }) as Piece]),
    );
  }

  function add({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    editor.choose(withTerrain(stack, [{ id: currentTarget.value }]));
    currentTarget.value = '';
  }
</script>

<section class="vstack-fit gap-2" aria-label="On the brush">
  <header class="break-anywhere gap-2">
    <StackSwatch {editor} {stack} />
    <div>
      <strong>{stackName(lookup, stack)}</strong>
      <p class="clamp muted text-xs" title={stackRules(lookup, stack)}>
        {stackRules(lookup, stack) || 'Nothing on it.'}
      </p>
    </div>
  </header>
  <ul>
    {#each stack as piece, index (index)}
      {const terrain = $derived(lookup.terrain.find(piece.id))}
      {const name = $derived(terrain?.name ?? `${piece.id} (missing)`)}
      <li class="hstack gap-1">
        <span class="truncate">{name}</span>
        {#if terrain && terrain.variants.length > 1}
          <select
            aria-label="{name} effect"
            value={piece.effect ?? terrain.variants[0]?.id}
            onchange={({ currentTarget }) => set(piece, 'effect', currentTarget)}
          >
            {#each terrain.variants as { id } (id)}
              <option value={id}>{terrainName(lookup, { id: piece.id, effect: id })}</option>
            {/each}
          </select>
        {/if}
        {#if terrain?.faces}
          <select
            aria-label="{name} facing"
            title="Z turns it"
            value={piece.facing ?? SIDES[0]}
            onchange={({ currentTarget }) => set(piece, 'facing', currentTarget)}
          >
            {#each SIDES as side (side)}<option value={side}>{capitalised(side)}</option>{/each}
          </select>
        {/if}
        <IconButton
          icon={X}
          size="sm"
          label="Take {name} off the brush"
          onclick={() => editor.choose(withoutTerrain(stack, [piece]))}
        />
      </li>
    {/each}
  </ul>
  {#if stack.length < TALLEST_STACK}
    <select aria-label="Stack more terrain" title="Or Shift-click a swatch" onchange={add}>
      <option value="" selected hidden>Stack more terrain…</option>
      {#each addable as { name, stack: [piece] } (piece?.id)}<option value={piece?.id}>
          {name}
        </option>{/each}
    </select>
  {/if}
</section>

<style>
  section {
    --swatch: 3.4rem;
    flex: none;
    padding: var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface-sunken);
  }

  header {
    display: flex;
    line-height: 1.25;
  }

  p {
    --lines: 3;
  }

  li span {
    flex: none;
    max-width: 80%;
    margin-right: auto;
  }

  select {
    padding: 0.25rem var(--space-2);
  }
</style>
