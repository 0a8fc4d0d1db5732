<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import { tick, untrack } from 'svelte';
  import * as edits from '#shared/games/adventure/editing';
  import { LIMITS, type Story } from '#shared/games/adventure';
  import { toast } from '#renderer/ui';
  import { focusPlace } from '#renderer/workshop/session/places';
  import {
    EditTools,
    freePlace,
    GraphCanvas,
    type Move,
    type Point,
    type PortRef,
  } from '#renderer/workshop/graph';
  import type { StoryEditorState } from './editor-state.svelte';
  import EventCard from './EventCard.svelte';
  import { CARD, exitAt, NEW_CHOICE, nodesOf } from './nodes';

  let { editor }: { editor: StoryEditorState } = $props();

  let canvas: GraphCanvas;
  const { story, only, selected } = $derived(editor);
  const full = $derived(
    story.events.length < LIMITS.events ? null : `A story has at most ${LIMITS.events} events.`,
  );
  const whyNotSelected = $derived(only === undefined ? 'Select one event first.' : null);
  const whyNotDelete = $derived(
    selected.length === 0 ? 'Select an event first.' : edits.whyNotRemove(story, selected),
  );

  const eventOf = (id: string) => story.events[edits.indexOfEvent(story, id)];
  const near = (wanted: Point): Point => freePlace([...editor.places.values()], wanted, CARD);

  async function editName(): Promise<void> {
    [editor.page, editor.isChartAlone] = ['event', false];
    await tick();
    focusPlace(document.body, ['events', edits.indexOfEvent(story, only), 'name']);
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  }

  function linked(before: Story, { node, port }: PortRef, to: string): Story {
    const exit = exitAt(eventOf(node), port);
    return exit ? edits.connect(before, node, exit.path, to) : edits.addChoice(before, node, to);
  }

  function create(at: Point, from?: PortRef): void {
    if (full) return void toast(full, 'warning');
    editor.editEvent('adding an event', (before) => {
      const { story: after, id } = edits.addEvent(before, at, from?.node ?? only);
      return { story: from ? linked(after, from, id) : after, id };
    });
    void editName();
  }

  function link(from: PortRef, to: string | Point): void {
    if (typeof to === 'string') editor.edit('the link', (before) => linked(before, from, to));
    else create(to, from);
  }

  function duplicate(): void {
    if (only === undefined || full) return;
    const [original, at] = [only, near(editor.places.get(only) ?? canvas.centre())];
    editor.editEvent('duplicating an event', (before) =>
      edits.duplicateEvent(before, original, at),
    );
    void editName();
  }

  function makeStart(): void {
    const start = only;
    if (start !== undefined) editor.edit('the start', (before) => ({ ...before, start }));
  }

  function remove(): void {
    if (whyNotDelete) return void toast(whyNotDelete);
    const names = selected.map((id) => edits.eventName(story, id)).join(', ');
    editor.edit(`deleting ${names}`, (before) => selected.reduce(edits.removeEvent, before));
    canvas.focus();
  }

  function drag(): Move {
    const pinned = edits.placeEvents(story, editor.places);
    const gesture = editor.session.gesture('moving events');
    return (places) => {
      if (places.size > 0) gesture.update(edits.placeEvents(pinned, places));
      gesture.commit();
    };
  }

  const add = (): void => create(near(canvas.centre()));

  $effect(() => {
    if (editor.focusRequests > 0) untrack(() => only !== undefined && canvas.closeOn(only));
  });
</script>

<GraphCanvas
  bind:this={canvas}
  label="Events"
  nodes={nodesOf(story, editor.places, selected)}
  size={CARD}
  {selected}
  opensOn={only ?? story.start}
  onselect={(ids) => editor.pick(ids)}
  ondrag={drag}
  onnudge={(places) =>
    editor.edit('moving events', (all) => edits.placeEvents(all, places), 'nudge')}
  onlink={link}
  oncreate={create}
  onarrange={() => editor.arrange()}
  keys={{ n: add, d: duplicate, s: makeStart, f2: editName, delete: remove, backspace: remove }}
>
  {#snippet card(id, isFar)}<EventCard {editor} {id} {isFar} onrename={editName} />{/snippet}
  {#snippet knob(port, id)}
    {const choice = $derived(exitAt(eventOf(id), port.id)?.choice ?? null)}
    <span class={{ idle: port.to === null }} style:--colour={port.colour}>
      {#if port.id === NEW_CHOICE}<Plus />{:else if choice === null}<Swords />{:else}{choice +
          1}{/if}
    </span>
  {/snippet}
  <EditTools
    noun="event"
    add={{ tooltip: 'Add event (N)', disabledReason: full, onclick: add }}
    duplicate={{
      tooltip: 'Duplicate event (D)',
      disabledReason: whyNotSelected ?? full,
      onclick: duplicate,
    }}
    start={{
      tooltip: 'Make it the start (S)',
      disabledReason: whyNotSelected ?? (only === story.start ? 'It is the start.' : null),
      onclick: makeStart,
    }}
    remove={{ tooltip: 'Delete event (Delete)', disabledReason: whyNotDelete, onclick: remove }}
    hint={story.events.length < 6
      ? 'Select an event, and drag its + onto another, or onto empty space for a new one.'
      : null}
  />
</GraphCanvas>

<style>
  span {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border: 2px solid var(--colour);
    border-radius: 50%;
    background: var(--surface-raised);
    color: var(--text);
    font: 700 11.5px / 1 var(--font-text);
  }

  .idle {
    border-style: dotted;
  }
</style>
