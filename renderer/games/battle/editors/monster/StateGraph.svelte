<script lang="ts">
  import Jump from '@lucide/svelte/icons/zap';
  import { tick, untrack } from 'svelte';
  import * as edits from '#shared/games/battle/editing/monster';
  import { withValueAt } from '#shared/content/editing';
  import { BEADS, countBeads, LIMITS, type MonsterDefinition } from '#shared/games/battle';
  import { toast } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';
  import { focusPlace } from '#renderer/workshop/session/places';
  import {
    EditTools,
    freePlace,
    GraphCanvas,
    type Move,
    type Point,
    type PortRef,
  } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';
  import { nodesOf } from './nodes';
  import { CARD } from './positions';
  import StateCard from './StateCard.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();

  let canvas: GraphCanvas;
  const only = $derived(editor.selected.length === 1 ? editor.selected[0] : undefined);
  const traced = $derived.by((): PortRef | null => {
    const [node, port] = [editor.steps.at(-2)?.state, editor.drawn[editor.steps.length - 2]];
    return node !== undefined && port && editor.selected.length === 0 ? { node, port } : null;
  });

  const full = $derived(
    edits.hasRoomForState(editor.monster) ? null : `A monster has at most ${LIMITS.states} states.`,
  );
  const whyNoSelection = $derived(only === undefined ? 'Select one state first.' : null);
  const whyNotDelete = $derived.by(() => {
    if (editor.selected.length === 0) return 'Select a state first.';
    return editor.selected.length < editor.places.size
      ? null
      : 'A monster needs at least one state.';
  });
  const hint = $derived.by(() => {
    if (countBeads(editor.phase.beads) === 0) return 'Put beads in its bag to let it change state.';
    if (editor.places.size >= 5) return null;
    return 'Drag a bead onto the state it leads to, or onto empty space for a new one.';
  });

  const near = (wanted: Point): Point => freePlace([...editor.places.values()], wanted, CARD);

  async function editName(): Promise<void> {
    editor.page = 'state';
    await tick();
    if (only !== undefined) focusPlace(document.body, ['states', only, 'name']);
  }

  const beadOf = (port: string) => BEADS.find((bead) => bead === port);

  function lead(
    monster: MonsterDefinition,
    { node, port }: PortRef,
    to: string,
  ): MonsterDefinition {
    const bead = beadOf(port);
    if (bead) return edits.connect(monster, editor.phaseIndex, node, bead, to);
    const joined = edits.setMember(monster, editor.phaseIndex, to, true);
    return withValueAt(joined, ['states', node, ...port.split('.')], to);
  }

  function create(at: Point, from?: PortRef): void {
    if (full) return void toast(full, 'warning');
    editor.editState('adding a state', (before) => {
      const { monster, id } = edits.addState(before, editor.phaseIndex, at);
      return { id, monster: from ? lead(monster, from, id) : monster };
    });
    void editName();
  }

  function link(from: PortRef, to: string | Point): void {
    if (typeof to !== 'string') return create(to, from);
    const label = beadOf(from.port) ? `the ${from.port} transition` : 'the link';
    editor.edit(label, (monster) => lead(monster, from, to));
  }

  function duplicate(): void {
    if (only === undefined || full) return;
    const [original, at] = [only, near(editor.places.get(only) ?? canvas.centre())];
    editor.editState('duplicating a state', (monster) =>
      edits.duplicateState(monster, editor.phaseIndex, original, at),
    );
    void editName();
  }

  function makeStart(): void {
    const id = only;
    if (id === undefined) return;
    editor.edit('the start state', (monster) => edits.setStart(monster, editor.phaseIndex, id));
  }

  function remove(): void {
    if (whyNotDelete) return;
    const ids = editor.selected;
    const names = ids.map((id) => edits.stateName(editor.monster, id)).join(', ');
    editor.edit(`deleting ${names}`, (monster) => ids.reduce(edits.removeState, monster));
    canvas.focus();
  }

  function drag(): Move {
    const pinned = edits.placeStates(editor.monster, editor.places);
    const gesture = editor.session.gesture('moving states');
    return (places) => {
      if (places.size > 0) gesture.update(edits.placeStates(pinned, places));
      gesture.commit();
    };
  }

  const add = (): void => create(near(canvas.centre()));

  $effect(() => {
    if (editor.scrollRequests > 0) untrack(() => only !== undefined && canvas.show(only));
  });
  $effect(() => {
    if (editor.drawn.length > 0) untrack(() => canvas.show(editor.steps.at(-1)?.state ?? ''));
  });
</script>

<GraphCanvas
  bind:this={canvas}
  label="States"
  nodes={nodesOf(editor)}
  size={CARD}
  selected={editor.selected}
  {traced}
  onselect={(ids) => editor.pick(ids)}
  ondrag={drag}
  onnudge={(places) =>
    editor.edit('moving states', (all) => edits.placeStates(all, places), 'nudge')}
  onlink={link}
  oncreate={create}
  onarrange={() => editor.arrange()}
  keys={{ n: add, d: duplicate, s: makeStart, f2: editName, delete: remove, backspace: remove }}
>
  {#snippet card(id, isFar)}<StateCard {editor} {id} {isFar} onrename={editName} />{/snippet}
  {#snippet knob(port, id)}
    {const colour = $derived(beadOf(port.id))}
    {#if colour}
      <span
        class={{
          overridden: edits.wireOf(editor.monster, editor.phaseIndex, id, colour).overridden,
        }}
      >
        <Bead {colour} size="1em" spent={port.line === 'faint'} decorative />
      </span>
    {:else}
      <span class="rule">
        {#if port.id === 'else'}else{:else}<Jump size="13" />{/if}
      </span>
    {/if}
  {/snippet}
  <EditTools
    noun="state"
    add={{
      tooltip: 'Add a state (N, or double-click the graph)',
      disabledReason: full,
      onclick: add,
    }}
    duplicate={{
      tooltip: 'Duplicate the state (D)',
      disabledReason: whyNoSelection ?? full,
      onclick: duplicate,
    }}
    start={{
      tooltip: 'Begin this phase in the state (S)',
      disabledReason:
        whyNoSelection ?? (only === editor.phase.startState ? 'It is the start.' : null),
      onclick: makeStart,
    }}
    remove={{ tooltip: 'Delete the state (Delete)', disabledReason: whyNotDelete, onclick: remove }}
    {hint}
  />
</GraphCanvas>

<style>
  span {
    display: flex;
    border-radius: 50%;
  }

  .rule {
    align-items: center;
    justify-content: center;
    width: 23px;
    height: 23px;
    margin: -1px;
    background: var(--text);
    color: var(--surface);
    font-size: 9.5px;
    font-weight: 700;
  }

  .overridden {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
