<script lang="ts">
  import PanelRightClose from '@lucide/svelte/icons/panel-right-close';
  import PanelRightOpen from '@lucide/svelte/icons/panel-right-open';
  import { untrack } from 'svelte';
  import type { Story } from '#shared/games/adventure';
  import { IconButton } from '#renderer/ui';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import { GraphLayout } from '#renderer/workshop/graph';
  import { StoryEditorState, type Page } from './editor-state.svelte';
  import EventGraph from './EventGraph.svelte';
  import EventList from './EventList.svelte';
  import EventPage from './EventPage.svelte';
  import FlagList from './FlagList.svelte';
  import Legend from './Legend.svelte';
  import StoryPage from './StoryPage.svelte';

  let { session }: { session: EditorSession<Story> } = $props();

  const PAGES: { id: Page; name: string }[] = [
    { id: 'story', name: 'Story' },
    { id: 'event', name: 'Events' },
    { id: 'flags', name: 'Flags' },
  ];

  const editor = new StoryEditorState(untrack(() => session));

  $effect(() => session.onReveal((path) => editor.reveal(path)));
</script>

<GraphLayout
  label="Story chart"
  pages={PAGES}
  bind:page={editor.page}
  width="clamp(23rem, 38%, 34rem)"
  isGraphAlone={editor.isChartAlone}
>
  <div class="bar hstack">
    <Legend />
    <IconButton
      icon={editor.isChartAlone ? PanelRightOpen : PanelRightClose}
      label={editor.isChartAlone ? 'Show the inspector' : 'Hide the inspector'}
      size="sm"
      onclick={() => (editor.isChartAlone = !editor.isChartAlone)}
    />
  </div>
  <EventGraph {editor} />
  {#snippet inspector()}
    {#if editor.page === 'story'}
      <StoryPage {editor} />
    {:else if editor.page === 'flags'}
      <FlagList {editor} />
    {:else if editor.only !== undefined}
      {#key editor.only}<EventPage {editor} id={editor.only} />{/key}
    {:else}
      <EventList {editor} />
    {/if}
  {/snippet}
</GraphLayout>

<datalist id="story-flags">
  {#each editor.flags as { flag } (flag)}<option value={flag}></option>{/each}
</datalist>

<style>
  .bar {
    justify-content: space-between;
    padding-right: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
