<script lang="ts">
  import { Section } from '#renderer/workshop/graph';
  import type { StoryEditorState } from './editor-state.svelte';
  import EventLinks from './EventLinks.svelte';

  let { editor }: { editor: StoryEditorState } = $props();
</script>

<Section
  note="A flag is how the story remembers. One event sets it, and later lines, choices and foes can depend on it."
>
  <ul aria-label="Flags">
    {#each editor.flags as { flag, setBy, readBy } (flag)}
      <li>
        <strong dir="auto">{flag}</strong>
        {#if setBy.length === 0}<small class="unset text-xs muted">never set</small>{/if}
        {#if readBy.length === 0}<small class="text-xs muted">nothing depends on it</small>{/if}
        <EventLinks {editor} label="Set in" ids={setBy} />
        <EventLinks {editor} label="Matters in" ids={readBy} />
      </li>
    {:else}
      <li class="muted">There are none yet. Open an event, and add one under Consequences.</li>
    {/each}
  </ul>
</Section>

<style>
  li {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  small {
    margin-left: var(--space-2);
  }

  .unset {
    color: var(--warning);
  }
</style>
