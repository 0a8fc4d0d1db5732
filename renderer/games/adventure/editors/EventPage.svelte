<script lang="ts">
  import { indexOfEvent, renameEvent, whyNotRename } from '#shared/games/adventure/editing';
  import { successorsOf } from '#shared/games/adventure';
  import ScenePicture from '../art/ScenePicture.svelte';
  import { toast } from '#renderer/ui';
  import { Field, Fields, placeOf } from '#renderer/workshop/fields';
  import { DiagnosticList, Section } from '#renderer/workshop/graph';
  import type { StoryEditorState } from './editor-state.svelte';
  import EventLinks from './EventLinks.svelte';
  import PicturePicker from './PicturePicker.svelte';
  import PlayFromHere from './PlayFromHere.svelte';
  import StoryField from './StoryField.svelte';

  let { editor, id }: { editor: StoryEditorState; id: string } = $props();

  const { session, story } = $derived(editor);
  const index = $derived(indexOfEvent(story, id));
  const event = $derived(story.events[index]);
  const path = $derived(['events', index]);
  const diagnostics = $derived(
    session.diagnosticsAt(path).filter((diagnostic) => diagnostic.path.length === 2),
  );

  const before = $derived(
    story.events.filter((one) => successorsOf(one).includes(id)).map((one) => one.id),
  );

  function rename({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const wanted = input.value.trim();
    const reason = whyNotRename(story, id, wanted);
    if (reason === null) {
      editor.editEvent('the id', (old) => ({ story: renameEvent(old, id, wanted), id: wanted }));
    } else {
      input.value = id;
      toast(reason, 'warning');
    }
  }
</script>

{#if event}
  <div class="event" {...placeOf(path)}>
    <Section>
      <Field {session} path={[...path, 'name']} label="Event name" />
      <DiagnosticList {diagnostics} />
      <div class="look vstack gap-3">
        <ScenePicture image={event.image} figure={event.figure} />
        <div>
          <PicturePicker {session} path={[...path, 'image']} noun="picture" />
          <PicturePicker {session} path={[...path, 'figure']} noun="figure" />
        </div>
      </div>
      <PlayFromHere {editor} {id} />
      <div>
        <EventLinks {editor} label="Reached from" ids={before} />
        <EventLinks
          {editor}
          label="Leads on to"
          ids={successorsOf(event).filter((to) => indexOfEvent(story, to) >= 0)}
        />
      </div>
    </Section>
    <Section title="On arriving"><StoryField {editor} {path} passage /></Section>
    {#if event.choices.length > 0 || !(event.encounter ?? event.ending)}
      <Section title="Choices"><StoryField {editor} path={[...path, 'choices']} bare /></Section>
    {/if}
    {#if event.encounter ?? (event.choices.length === 0 && !event.ending)}
      <Section title="Encounter">
        <StoryField {editor} path={[...path, 'encounter']} bare />
      </Section>
    {/if}
    <Section title="More">
      <Fields {session} {path} keys={['ending', 'again']} />
      <label {...placeOf([...path, 'id'])}>
        Id, as files name it
        <input type="text" maxlength="80" value={id} onchange={rename} />
      </label>
      <DiagnosticList diagnostics={session.diagnosticsAt([...path, 'id'])} />
    </Section>
  </div>
{/if}

<style>
  .look {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: start;
  }

  .look > div {
    display: grid;
    gap: var(--space-1);
  }

  /* Two drop-downs to a row, words across it, and a speaker no wider than a name. */
  .event :global {
    .card .field.select {
      flex: 1 1 8.5rem;
    }

    .field[data-place$='"text"]'] {
      flex-basis: 100%;
    }

    .field[data-place$='"speaker"]'] {
      flex: 0 1 9rem;
    }
  }

  label {
    display: grid;
    gap: 0.2rem;
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  input {
    font-size: var(--text-sm);
    font-weight: 400;
  }
</style>
