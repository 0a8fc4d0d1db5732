<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import { describeMove, type ContentIndex, type Monster } from '#shared/games/battle';
  import { Button, Dialog } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';
  import { BEAD_SIZE, layOutStates, NODE, statesAround } from './diagram';
  import { summariseMove } from '../../content/move-summary';

  let {
    lookup,
    monster,
    onclose,
  }: { lookup: ContentIndex; monster: Monster; onclose: () => void } = $props();
  const arrow = $props.id();

  const { phases, definition } = $derived(lookup.monsters.get(monster.definition));
  let shown = $derived(monster.phase);
  const phase = $derived(phases[shown - 1]);
  const current = $derived(shown === monster.phase ? monster.state : undefined);
  const diagram = $derived(
    phase && layOutStates(statesAround(phase.states, current ?? phase.startState), phase.beads),
  );
  let picked = $derived(current ?? phase?.startState);
  const pickedMove = $derived(phase?.states.get(picked ?? ''));
</script>

<Dialog title="{monster.name}: states" width="70rem" {onclose}>
  {#if definition.description}<p class="muted">{definition.description}</p>{/if}
  {#if phases.length > 1}
    <div class="phases wrap gap-2">
      {#each phases as { name, threshold }, index (index)}
        <Button size="sm" aria-pressed={shown === index + 1} onclick={() => (shown = index + 1)}>
          {name} · from {threshold}%
        </Button>
      {/each}
    </div>
  {/if}
  {#if diagram}
    <div class="scroll">
      <svg
        viewBox="0 0 {diagram.width} {diagram.height}"
        style:min-width="{diagram.width / 24}rem"
        style:max-width="{diagram.width / 12}rem"
      >
        <marker
          id={arrow}
          viewBox="0 0 10 10"
          refX="9"
          refY="5"
          markerWidth="11"
          markerHeight="11"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 10 5 0 10Z" fill="context-stroke" />
        </marker>
        {#each diagram.edges as { from, path, beads, otherwise, width, x, y }, index (index)}
          <g class={['edge', { lit: from === picked, otherwise }]}>
            <path d={path} marker-end="url(#{arrow})" />
            <foreignObject x={x - width / 2} y={y - BEAD_SIZE / 2} {width} height={BEAD_SIZE}>
              <span class="hstack">
                {#if otherwise}<i>else</i>{/if}
                {#each beads as colour (colour)}<Bead {colour} size="{BEAD_SIZE}px" />{/each}
              </span>
            </foreignObject>
          </g>
        {/each}
        {#each diagram.nodes as { move, stays, x, y } (move.id)}
          <foreignObject x={x - NODE.width / 2} y={y - NODE.height / 2} {...NODE}>
            <button
              aria-current={move.id === current}
              aria-pressed={move.id === picked}
              onpointerenter={() => (picked = move.id)}
              onfocus={() => (picked = move.id)}
            >
              <strong class="truncate">{move.name}</strong>
              <span class="truncate">{summariseMove(move, move.attack)}</span>
              {#if stays.length > 0}
                <span class="stays hstack">
                  <Repeat aria-label="Stays on" />{#each stays as colour (colour)}<Bead
                      {colour}
                      size="16px"
                    />{/each}
                </span>
              {/if}
            </button>
          </foreignObject>
        {/each}
      </svg>
    </div>
  {/if}
  {#if phase && diagram && diagram.nodes.length < phase.states.size}
    <p class="muted">
      These are the nearest {diagram.nodes.length} of its {phase.states.size} states.
    </p>
  {/if}
  {#if pickedMove}
    <p class="rules" aria-live="polite">
      <strong>{pickedMove.name}.</strong>
      {describeMove(lookup, pickedMove).join(' ')}
    </p>
  {/if}
</Dialog>

<style>
  .phases {
    display: flex;
    margin-top: var(--space-2);
  }
  .scroll {
    margin: var(--space-3) 0;
    overflow: auto;
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
  }
  svg {
    display: block;
    width: 100%;
    max-height: 55vh;
    margin: auto;
  }
  foreignObject {
    overflow: visible;
  }
  .edge {
    opacity: 0.4;
    path {
      fill: none;
      stroke: var(--text-faint);
      stroke-width: 1.3;
    }
  }
  .otherwise path {
    stroke-dasharray: 6 5;
  }
  i {
    flex: 1;
    border-radius: 9px;
    background: var(--surface-raised);
    font-size: 12px;
    text-align: center;
  }
  .lit {
    opacity: 1;
    path {
      stroke: var(--accent);
      stroke-width: 2.5;
    }
  }

  button {
    display: grid;
    align-content: center;
    width: 100%;
    height: 100%;
    padding: 0 8px;
    border: 1.5px solid var(--line-strong);
    border-radius: 9px;
    background: var(--surface-raised);
    font-size: 11px;
    text-align: center;
    strong {
      font: 700 15px var(--font-display);
    }
  }
  [aria-current='true'] {
    background: #8f2f1c;
    color: #fff3e6;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
  .stays {
    position: absolute;
    top: -11px;
    right: 6px;
    gap: 2px;
    padding: 1px 4px;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--surface);
    color: var(--text);
  }
  .rules {
    min-height: 3em;
  }
</style>
