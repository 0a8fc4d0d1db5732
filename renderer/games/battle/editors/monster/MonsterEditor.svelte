<script lang="ts">
  import { untrack } from 'svelte';
  import type { MonsterDefinition } from '#shared/games/battle';
  import { testFightOf } from '../test-fight.svelte';
  import type { EditorSession } from '#renderer/workshop/frame/session.svelte';
  import { GraphLayout } from '#renderer/workshop/graph';
  import BagStrip from './BagStrip.svelte';
  import { MonsterDesk } from './desk.svelte';
  import DrawStrip from './DrawStrip.svelte';
  import MonsterPage from './MonsterPage.svelte';
  import PhasePage from './PhasePage.svelte';
  import PhaseTabs from './PhaseTabs.svelte';
  import StateGraph from './StateGraph.svelte';
  import StateList from './StateList.svelte';
  import StatePage from './StatePage.svelte';
  import type { Page } from './whereabouts';

  let { session }: { session: EditorSession<MonsterDefinition> } = $props();
  const fight = untrack(() => testFightOf(session));
  const { lookup } = $derived(fight);

  const PAGES: { id: Page; name: string }[] = [
    { id: 'monster', name: 'Monster' },
    { id: 'phase', name: 'Phase' },
    { id: 'state', name: 'State' },
  ];

  const desk = new MonsterDesk(() => ({ session, lookup }));
  const stateId = $derived(desk.selected.length === 1 ? desk.selected[0] : undefined);

  $effect(() => session.onReveal((path) => desk.reveal(path)));
</script>

<GraphLayout label="State machine" pages={PAGES} bind:page={desk.page}>
  <PhaseTabs {desk} />
  <StateGraph {desk} />
  <BagStrip {desk} />
  <DrawStrip {desk} />
  {#snippet inspector()}
    {#if desk.page === 'monster'}
      <MonsterPage {desk} />
    {:else if desk.page === 'phase'}
      <PhasePage {desk} />
    {:else if stateId !== undefined}
      <StatePage {desk} id={stateId} />
    {:else}
      <StateList {desk} />
    {/if}
  {/snippet}
</GraphLayout>
