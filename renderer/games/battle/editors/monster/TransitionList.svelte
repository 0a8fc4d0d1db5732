<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { clearOverride, connect, stateName, wireOf } from '#shared/games/battle/editing/monster';
  import { BEADS, type Bead as Colour, type MonsterMove } from '#shared/games/battle';
  import { IconButton } from '#renderer/ui';
  import { BEAD_LOOKS } from '#shared/games/battle/bead-looks';
  import Bead from '../../art/Bead.svelte';
  import { placeOf, SelectInput } from '#renderer/workshop/fields';
  import { DiagnosticList } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';
  import { stateOptions } from './moves';

  let { editor, move }: { editor: MonsterEditorState; move: MonsterMove } = $props();

  const { monster, phase, phaseIndex, session } = $derived(editor);
  const options = $derived(stateOptions(editor));
  const paths = $derived([
    ['states', move.id, 'transitions'],
    ['phases', phaseIndex, 'transitions', move.id],
  ]);
  const wires = $derived(
    BEADS.map((bead) => ({ bead, ...wireOf(monster, phaseIndex, move.id, bead) })),
  );
  /** The field to focus for a diagnostic about all transitions: the first one missing. */
  const unset = $derived(wires.find(({ bead, to }) => phase.beads[bead] && !to) ?? wires[0]);
  const redirected = $derived(
    wires.filter(({ bead, to }) => phase.beads[bead] && to && to !== move.transitions[bead]),
  );

  function lead(bead: Colour, to: string): void {
    editor.edit(`the ${bead} transition`, (all) => connect(all, phaseIndex, move.id, bead, to));
  }

  function restore(bead: Colour): void {
    editor.edit(`the ${bead} transition`, (all) => clearOverride(all, phaseIndex, move.id, bead));
  }
</script>

<ul {...placeOf(paths[1] ?? [])}>
  {#each wires as { bead, to, overridden, path } (bead)}
    {const { name } = $derived(BEAD_LOOKS[bead])}
    {const isInBag = $derived(phase.beads[bead] > 0)}
    <li class={{ idle: !isInBag }} title={isInBag ? null : 'Not in the bag'} {...placeOf(path)}>
      <span {...bead === unset?.bead && placeOf(paths[0] ?? [])}>
        <Bead colour={bead} size="1.35rem" spent={!isInBag} decorative />
        <SelectInput
          label="{name} leads to"
          value={to}
          {options}
          absent={to !== undefined ? null : isInBag ? 'Not set' : 'Not in the bag'}
          onchange={(next) => next !== undefined && lead(bead, String(next))}
        />
      </span>{#if overridden}
        <IconButton
          icon={Undo}
          size="sm"
          label="Drop the {bead} override"
          tooltip="Only {phase.name} leads there. Go back to the state’s own transition."
          onclick={() => restore(bead)}
        />
      {/if}
    </li>
  {/each}
</ul>
{#each redirected as { bead, to = '' } (bead)}
  <small class="text-xs">
    {stateName(monster, to)} is not in this phase, so {bead} leads to
    {stateName(monster, move.transitions[bead])}.
  </small>
{/each}
<DiagnosticList diagnostics={paths.flatMap((path) => session.diagnosticsAt(path))} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem var(--space-2);
  }

  li,
  span {
    display: flex;
    flex: 1;
    min-width: 0;
    align-items: center;
    gap: var(--space-1);
  }

  li :global(select) {
    flex: 1;
    padding-inline: 0.45rem;
  }

  .idle,
  small {
    color: var(--text-faint);
  }
</style>
