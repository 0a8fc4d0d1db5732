<script lang="ts">
  import { tick, untrack } from 'svelte';
  import * as edits from '#shared/games/battle/editing/monster';
  import { countBeads, LIMITS, type Bead as Colour } from '#shared/games/battle';
  import { Bead, toast } from '#renderer/ui';
  import { focusPlace } from '#renderer/workshop/frame/places';
  import {
    EditTools,
    freePlace,
    GraphCanvas,
    type Move,
    type Point,
    type PortRef,
  } from '#renderer/workshop/graph';
  import type { MonsterDesk } from './desk.svelte';
  import { nodesOf } from './nodes';
  import { CARD } from './places';
  import StateCard from './StateCard.svelte';

  let { desk }: { desk: MonsterDesk } = $props();

  let canvas: GraphCanvas;
  const only = $derived(desk.selected.length === 1 ? desk.selected[0] : undefined);
  const traced = $derived.by((): PortRef | null => {
    const [node, port] = [desk.steps.at(-2)?.state, desk.drawn[desk.steps.length - 2]];
    return node !== undefined && port && desk.selected.length === 0 ? { node, port } : null;
  });

  const full = $derived(
    edits.hasRoomForState(desk.monster) ? null : `A monster has at most ${LIMITS.states} states.`,
  );
  const unchosen = $derived(only === undefined ? 'Select one state first.' : null);
  const indelible = $derived.by(() => {
    if (desk.selected.length === 0) return 'Select a state first.';
    return desk.selected.length < desk.places.size ? null : 'A monster needs at least one state.';
  });
  const hint = $derived.by(() => {
    if (countBeads(desk.phase.beads) === 0) return 'Put beads in its bag to let it change state.';
    if (desk.places.size >= 5) return null;
    return 'Drag a bead onto the state it leads to, or onto empty space for a new one.';
  });

  const near = (wanted: Point): Point => freePlace([...desk.places.values()], wanted, CARD);

  async function editName(): Promise<void> {
    desk.page = 'state';
    await tick();
    if (only !== undefined) focusPlace(document.body, ['states', only, 'name']);
  }

  function create(at: Point, from?: PortRef): void {
    if (full) return void toast(full, 'warning');
    desk.editState('adding a state', (before) => {
      const { monster, id } = edits.addState(before, desk.phaseIndex, at);
      if (!from) return { monster, id };
      const bead = from.port as Colour;
      return { id, monster: edits.connect(monster, desk.phaseIndex, from.node, bead, id) };
    });
    void editName();
  }

  function link(from: PortRef, to: string | Point): void {
    if (typeof to !== 'string') return create(to, from);
    desk.edit(`the ${from.port} transition`, (monster) =>
      edits.connect(monster, desk.phaseIndex, from.node, from.port as Colour, to),
    );
  }

  function duplicate(): void {
    if (only === undefined || full) return;
    const [original, at] = [only, near(desk.places.get(only) ?? canvas.centre())];
    desk.editState('duplicating a state', (monster) =>
      edits.duplicateState(monster, desk.phaseIndex, original, at),
    );
    void editName();
  }

  function makeStart(): void {
    const id = only;
    if (id === undefined) return;
    desk.edit('the start state', (monster) => edits.setStart(monster, desk.phaseIndex, id));
  }

  function remove(): void {
    if (indelible) return;
    const ids = desk.selected;
    const names = ids.map((id) => edits.stateName(desk.monster, id)).join(', ');
    desk.edit(`deleting ${names}`, (monster) => ids.reduce(edits.removeState, monster));
    canvas.focus();
  }

  function drag(): Move {
    const pinned = edits.placeStates(desk.monster, desk.places);
    const gesture = desk.session.gesture('moving states');
    let moved = pinned;
    return {
      update: (places) => gesture.update((moved = edits.placeStates(moved, places))),
      end: () => gesture.commit(),
    };
  }

  const add = (): void => create(near(canvas.centre()));

  $effect(() => {
    if (desk.glances > 0) untrack(() => only !== undefined && canvas.show(only));
  });
  $effect(() => {
    if (desk.drawn.length > 0) untrack(() => canvas.show(desk.steps.at(-1)?.state ?? ''));
  });
</script>

<GraphCanvas
  bind:this={canvas}
  label="States"
  nodes={nodesOf(desk)}
  size={CARD}
  selected={desk.selected}
  {traced}
  onselect={(ids) => desk.pick(ids)}
  ondrag={drag}
  onnudge={(places) => desk.edit('moving states', (all) => edits.placeStates(all, places), 'nudge')}
  onlink={link}
  oncreate={create}
  onarrange={() => desk.arrange()}
  keys={{ n: add, d: duplicate, s: makeStart, f2: editName, delete: remove, backspace: remove }}
>
  {#snippet card(id, isFar)}<StateCard {desk} {id} {isFar} onrename={editName} />{/snippet}
  {#snippet knob(port, id)}
    {const colour = $derived(port.id as Colour)}
    <span
      class={{ overridden: edits.wireOf(desk.monster, desk.phaseIndex, id, colour).overridden }}
    >
      <Bead {colour} size="1em" spent={port.line === 'faint'} decorative />
    </span>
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
      disabledReason: unchosen ?? full,
      onclick: duplicate,
    }}
    start={{
      tooltip: 'Begin this phase in the state (S)',
      disabledReason: unchosen ?? (only === desk.phase.startState ? 'It is the start.' : null),
      onclick: makeStart,
    }}
    remove={{ tooltip: 'Delete the state (Delete)', disabledReason: indelible, onclick: remove }}
    {hint}
  />
</GraphCanvas>

<style>
  span {
    display: flex;
    border-radius: 50%;
  }

  .overridden {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
