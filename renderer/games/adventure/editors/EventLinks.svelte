<script lang="ts">
  import { eventName } from '#shared/games/adventure/editing';
  import type { StoryEditorState } from './editor-state.svelte';

  /** A row of events to jump to. */
  let { editor, label, ids }: { editor: StoryEditorState; label: string; ids: readonly string[] } =
    $props();
</script>

{#if ids.length > 0}
  <p class="text-xs muted">
    {label}
    {#each new Set(ids) as id (id)}
      <button dir="auto" onclick={() => editor.goTo(id)}>{eventName(editor.story, id)}</button>
    {/each}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px var(--space-1);
  }

  button {
    min-height: 24px;
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    color: var(--accent);
    text-align: start;
    overflow-wrap: anywhere;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
