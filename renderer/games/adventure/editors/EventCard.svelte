<script lang="ts">
  import { indexOfEvent } from '#shared/games/adventure/editing';
  import { DiagnosticMark } from '#renderer/workshop/graph';
  import type { StoryEditorState } from './editor-state.svelte';
  import { summaryOf } from './summaries';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    editor: StoryEditorState;
    id: string;
    isFar: boolean;
    onrename: () => void;
  }

  let { editor, id, isFar, onrename }: Props = $props();

  const index = $derived(indexOfEvent(editor.story, id));
  const event = $derived(editor.story.events[index]);
</script>

{#if event}
  <div
    role="presentation"
    class={[
      'card',
      { far: isFar, fight: event.encounter, end: event.ending ?? id === editor.story.start },
    ]}
    style:--letters={event.name.length || 1}
    ondblclick={onrename}
  >
    {#if !isFar}<Thumbnail image={event.image} />{/if}
    <div class="words">
      <strong class="clamp" dir="auto" title={event.name}>{event.name}</strong>
      {#if !isFar}<span class="muted">{summaryOf(editor.story, event)}</span>{/if}
    </div>
    <DiagnosticMark diagnostics={editor.session.diagnosticsAt(['events', index])} />
  </div>
{/if}

<style>
  /* In pixels, which are the graph's units: it is scaled as a whole. */
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) / 52px minmax(0, 1fr) auto;
    align-items: center;
    height: 100%;
    padding-right: 8px;
    overflow: hidden;
    border: 1.5px solid var(--line-strong);
    border-radius: 11px;
    background: var(--surface-raised);
    color: var(--text);
    font-size: 12.5px;
  }

  .fight {
    border-color: var(--monster);
    background: color-mix(in oklab, var(--monster) 14%, var(--surface-raised));
  }

  .end {
    border: 3px double var(--accent);
  }

  .words {
    padding-left: 9px;
    line-height: 1.2;
  }

  strong {
    --lines: 3;
    font: 650 clamp(12px, 400px / var(--letters), 14.5px) / 1.15 var(--font-text);
    overflow-wrap: anywhere;
  }

  .far {
    grid-template-columns: minmax(0, 1fr) auto;
    font-size: 22px;

    strong {
      font-size: clamp(16px, 480px / var(--letters), 24px);
    }
  }
</style>
