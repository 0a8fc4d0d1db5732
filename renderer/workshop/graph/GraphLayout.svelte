<script lang="ts" generics="Page extends string">
  import type { Snippet } from 'svelte';
  import { Panel, Tabs } from '#renderer/ui';

  /** A graph beside an inspector with pages. */
  interface Props {
    label: string;
    pages: { id: Page; name: string }[];
    page: Page;
    /** The inspector's width. */
    width?: string;
    /** Hides the inspector. */
    isGraphAlone?: boolean;
    /** A bar, then the graph, then any strips under it. */
    children: Snippet;
    inspector: Snippet;
  }

  let {
    label,
    pages,
    page = $bindable(),
    width = '21.9rem',
    isGraphAlone = false,
    children,
    inspector,
  }: Props = $props();
</script>

<div class="editor" style:--inspector={isGraphAlone ? null : width}>
  <Panel padding="0" aria-label={label}>
    <div class="machine">{@render children()}</div>
  </Panel>
  {#if !isGraphAlone}
    <Panel padding="0" aria-label="Inspector">
      <div class="inspector">
        <Tabs label="Inspector" tabs={pages} selected={page} onselect={({ id }) => (page = id)}>
          {#snippet children({ name })}{name}{/snippet}
        </Tabs>
        {#key page}
          <div class="page text-sm" role="tabpanel" aria-label={page}>{@render inspector()}</div>
        {/key}
      </div>
    </Panel>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--inspector,);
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

  .inspector :global([role='tablist'] [role='tab']) {
    padding-inline: 0.15rem;
    font-size: 0.86rem;
    letter-spacing: 0;
  }

  .page {
    position: relative;
    padding: var(--space-3) var(--space-1) var(--space-4) var(--space-3);
    overflow: hidden auto;
    scrollbar-gutter: stable;
  }
</style>
