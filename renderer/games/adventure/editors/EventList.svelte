<script lang="ts">
  import { tick } from 'svelte';
  import { passagesOf, type StoryEvent } from '#shared/games/adventure';
  import { focusPlace } from '#renderer/workshop/session/places';
  import { DiagnosticMark, Section } from '#renderer/workshop/graph';
  import type { StoryEditorState } from './editor-state.svelte';
  import { summaryOf } from './summaries';

  let { editor }: { editor: StoryEditorState } = $props();
  let query = $state('');

  function wordsOf(event: StoryEvent): string {
    const lines = passagesOf(event).flatMap(({ passage }) => passage.lines);
    const texts = [...lines, ...event.choices].map(({ text }) => text);
    return [event.id, event.name, ...lines.map(({ speaker }) => speaker), ...texts].join(' ');
  }

  const found = $derived.by(() => {
    const words = query.toLowerCase().split(/\s+/);
    return [...editor.story.events.entries()].filter(([, event]) => {
      const text = wordsOf(event).toLowerCase();
      return words.every((word) => text.includes(word));
    });
  });

  async function open(index: number, { id }: StoryEvent): Promise<void> {
    editor.goTo(id);
    await tick();
    focusPlace(document.body, ['events', index, 'name']);
  }
</script>

<Section>
  <input
    type="search"
    aria-label="Find an event"
    placeholder="Find by name, speaker or any words"
    bind:value={query}
  />
  <ul aria-label="Events found">
    {#each found as [index, event] (index)}
      <li>
        <button class="list-button hstack gap-2" onclick={() => open(index, event)}>
          <span class="truncate" dir="auto">{event.name}</span>
          <DiagnosticMark diagnostics={editor.session.diagnosticsAt(['events', index])} />
          <small class="text-xs muted">{summaryOf(editor.story, event)}</small>
        </button>
      </li>
    {/each}
  </ul>
  {#if found.length === 0}<p class="muted">No event has all of those words.</p>{/if}
</Section>

<style>
  small {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
