<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { startingPointAt, eventName, type StartingPoint } from '#shared/games/adventure/editing';
  import { counted } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { ChipsInput, NumberInput } from '#renderer/workshop/fields';
  import { startPlaytest } from '#renderer/workshop/frame/playtest.svelte';
  import type { StoryEditorState } from './editor-state.svelte';
  import FlagsInput from './FlagsInput.svelte';
  import Disclosure from './Disclosure.svelte';

  let { editor, id }: { editor: StoryEditorState; id: string } = $props();

  let changes = $state.raw<Partial<StartingPoint>>({});
  const from = $derived({ ...startingPointAt(editor.story, editor.content, id), ...changes });
  const has = $derived(
    `${counted(from.flags.length, 'flag')}, ${counted(from.items.length, 'item')}, ${from.xp} XP`,
  );
  const items = $derived(
    editor.content.items.map(({ id: value, name: label, icon }) => ({ value, label, icon })),
  );

  function play(): void {
    const note = `From “${eventName(editor.story, id)}”, with ${has}.`;
    void startPlaytest(editor.session, { setup: { story: editor.story.id, from }, note });
  }
</script>

<div>
  <Button size="sm" variant="primary" onclick={play}><Play />Play from here</Button>
  <Button size="sm" variant="ghost" onclick={() => editor.pick([])}>All events</Button>
</div>
<Disclosure title="Arriving with" summary={has}>
  <small class="muted">At first, what the shortest way here would bring.</small>
  <FlagsInput
    label="Flags on arrival"
    values={from.flags}
    onchange={(flags) => (changes = { ...changes, flags })}
  />
  <ChipsInput
    label="Items on arrival"
    values={from.items}
    options={items}
    repeats
    onchange={(carried) => (changes = { ...changes, items: carried })}
  />
  <NumberInput
    label="XP on arrival"
    value={from.xp}
    min={0}
    max={99_999}
    onchange={(xp) => (changes = { ...changes, xp: xp ?? 0 })}
  />
</Disclosure>

<style>
  div {
    display: flex;
    justify-content: space-between;
  }
</style>
