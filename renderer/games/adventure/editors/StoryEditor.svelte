<script lang="ts">
  import { untrack } from 'svelte';
  import type { Story } from '#shared/games/adventure';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import { GraphLayout } from '#renderer/workshop/graph';
  import { StoryDesk, type Page } from './desk.svelte';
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

  const desk = new StoryDesk(untrack(() => session));

  $effect(() => session.onReveal((path) => desk.reveal(path)));
</script>

<GraphLayout
  label="Story chart"
  pages={PAGES}
  bind:page={desk.page}
  width="clamp(23rem, 42%, 34rem)"
>
  <Legend />
  <EventGraph {desk} />
  {#snippet inspector()}
    {#if desk.page === 'story'}
      <StoryPage {desk} />
    {:else if desk.page === 'flags'}
      <FlagList {desk} />
    {:else if desk.only !== undefined}
      {#key desk.only}<EventPage {desk} id={desk.only} />{/key}
    {:else}
      <EventList {desk} />
    {/if}
  {/snippet}
</GraphLayout>

<datalist id="story-flags">
  {#each desk.flags as { flag } (flag)}<option value={flag}></option>{/each}
</datalist>
