<script lang="ts">
  import type { MonsterDefinition } from '../../../shared/games/battle';
  import { Panel, Tabs } from '../../ui';
  import type { EditorProps } from '../frame/editor';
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

  let { session, codex }: EditorProps<MonsterDefinition> = $props();

  const PAGES: { id: Page; name: string }[] = [
    { id: 'monster', name: 'Monster' },
    { id: 'phase', name: 'Phase' },
    { id: 'state', name: 'State' },
  ];

  const desk = new MonsterDesk(() => ({ session, codex }));
  const stateId = $derived(desk.selected.length === 1 ? desk.selected[0] : undefined);

  $effect(() => session.onReveal((path) => desk.reveal(path)));
</script>

<div class="editor">
  <Panel padding="0" aria-label="State machine">
    <div class="machine">
      <PhaseTabs {desk} />
      <StateGraph {desk} />
      <BagStrip {desk} />
      <DrawStrip {desk} />
    </div>
  </Panel>
  <Panel padding="0" aria-label="Inspector">
    <div class="inspector">
      <Tabs
        label="Inspector"
        tabs={PAGES}
        selected={desk.page}
        onselect={({ id }) => (desk.page = id)}
      >
        {#snippet children({ name })}{name}{/snippet}
      </Tabs>
      {#key desk.page}
        <div class="page" role="tabpanel" aria-label={desk.page}>
          {#if desk.page === 'monster'}
            <MonsterPage {desk} />
          {:else if desk.page === 'phase'}
            <PhasePage {desk} />
          {:else if stateId !== undefined}
            <StatePage {desk} id={stateId} />
          {:else}
            <StateList {desk} />
          {/if}
        </div>
      {/key}
    </div>
  </Panel>
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21.9rem;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-3);
  }

  .machine,
  .inspector {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-lg);
  }

  .editor :global([role='tablist'] [role='tab']) {
    padding-block: 0.6rem;
  }

  .page {
    position: relative;
    padding: var(--space-3) var(--space-1) var(--space-4) var(--space-3);
    overflow: hidden auto;
    font-size: var(--text-sm);
    scrollbar-gutter: stable;
  }
</style>
