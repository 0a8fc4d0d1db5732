<script lang="ts">
  import type { BattleContent, MonsterDefinition } from '#shared/games/battle';
  import { lookupOf } from '../../content/lookup';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import { GraphLayout } from '#renderer/workshop/graph';
  import AbilitiesPage from './AbilitiesPage.svelte';
  import BagStrip from './BagStrip.svelte';
  import { MonsterEditorState } from './state.svelte';
  import DrawStrip from './DrawStrip.svelte';
  import LevelsPage from './LevelsPage.svelte';
  import MonsterPage from './MonsterPage.svelte';
  import PhasePage from './PhasePage.svelte';
  import PhaseTabs from './PhaseTabs.svelte';
  import StateGraph from './StateGraph.svelte';
  import StateList from './StateList.svelte';
  import StatePage from './StatePage.svelte';
  import type { Page } from './locate';

  let { session }: { session: EditorSession<MonsterDefinition> } = $props();
  const lookup = $derived(lookupOf(session.content as BattleContent));

  const PAGES: { id: Page; name: string }[] = [
    { id: 'monster', name: 'Monster' },
    { id: 'abilities', name: 'Abilities' },
    { id: 'phase', name: 'Phase' },
    { id: 'state', name: 'State' },
    { id: 'levels', name: 'Levels' },
  ];

  const editor = new MonsterEditorState(() => ({ session, lookup }));
  const stateId = $derived(editor.selected.length === 1 ? editor.selected[0] : undefined);

  $effect(() => session.onReveal((path) => editor.reveal(path)));
</script>

<GraphLayout label="State machine" pages={PAGES} bind:page={editor.page}>
  <PhaseTabs {editor} />
  <StateGraph {editor} />
  <BagStrip {editor} />
  <DrawStrip {editor} />
  {#snippet inspector()}
    {#if editor.page === 'monster'}
      <MonsterPage {editor} />
    {:else if editor.page === 'abilities'}
      <AbilitiesPage {editor} />
    {:else if editor.page === 'phase'}
      <PhasePage {editor} />
    {:else if editor.page === 'levels'}
      <LevelsPage {editor} />
    {:else if stateId !== undefined}
      <StatePage {editor} id={stateId} />
    {:else}
      <StateList {editor} />
    {/if}
  {/snippet}
</GraphLayout>
