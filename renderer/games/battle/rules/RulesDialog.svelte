<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import { RULEBOOK } from '../../../../shared/print/battle/rulebook';
  import { Dialog, Icon, Tabs } from '../../../ui';
  import { GALLERIES } from './galleries';
  import Passage from './Passage.svelte';

  interface Props {
    codex: Codex;
    /** The id of the chapter to open at. */
    chapter?: string;
    onclose: () => void;
  }

  let { codex, chapter, onclose }: Props = $props();
  let open = $derived(RULEBOOK.find(({ id }) => id === chapter) ?? RULEBOOK[0]);
  const Gallery = $derived(GALLERIES[open.id]);
</script>

<Dialog title="Rules" width="72rem" height="48rem" flush {onclose}>
  <div class="book">
    <nav>
      <Tabs
        label="Chapters"
        tabs={RULEBOOK}
        selected={open.id}
        onselect={(tab) => (open = tab)}
        vertical
      >
        {#snippet children({ icon, name })}<Icon name={icon} size="1.35rem" />{name}{/snippet}
      </Tabs>
    </nav>
    {#key open.id}
      <div class="page" role="tabpanel" aria-label={open.name} tabindex="0">
        <h2>{open.name}</h2>
        <p class="lead">{open.lead}</p>
        {#if open.rules}<div class="rules"><Passage blocks={open.rules(codex)} /></div>{/if}
        {#if Gallery}<Gallery {codex} />{/if}
      </div>
    {/key}
  </div>
</Dialog>

<style>
  .book {
    display: grid;
    grid-template: 100% / 13.5rem minmax(0, 1fr);
    height: 100%;
  }

  nav {
    padding: var(--space-3) 0;
    overflow: auto;
    border-right: 1px solid var(--line);
    background: var(--surface-sunken);
  }

  .page {
    position: relative;
    padding: var(--space-5) var(--space-6);
    overflow: auto;
    outline-offset: -0.3rem;
    user-select: text;
  }

  h2 {
    font-size: 1.9rem;
  }

  .lead {
    margin: var(--space-1) 0 var(--space-5);
    color: var(--text-muted);
    font-size: 1.05rem;
  }

  .rules {
    margin-bottom: var(--space-5);
  }
</style>
