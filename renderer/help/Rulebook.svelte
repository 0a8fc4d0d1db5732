<script lang="ts" generics="Content">
  import type { Snippet } from 'svelte';
  import type { RulesChapter } from '#shared/print/rules-chapter';
  import { Dialog, Icon, Tabs } from '#renderer/ui';
  import Passage from './Passage.svelte';

  /** A game's rules in Help. */
  interface Props {
    title?: string;
    chapters: readonly [RulesChapter<Content>, ...RulesChapter<Content>[]];
    content: Content;
    /** The id of the chapter to open at. */
    chapter?: string;
    /** Rendered after the rules of the chapter with this id, in place of its listing. */
    gallery?: Snippet<[string]>;
    /** Draws an icon inside the text, in place of the plain icon. */
    glyph?: Snippet<[icon: string, alt?: string]>;
    onclose: () => void;
  }

  let { title = 'Rules', chapters, content, chapter, gallery, glyph, onclose }: Props = $props();
  let open = $derived(chapters.find(({ id }) => id === chapter) ?? chapters[0]);
</script>

<Dialog {title} width="72rem" height="48rem" flush {onclose}>
  <div class="book">
    <nav>
      <Tabs
        label="Chapters"
        tabs={chapters}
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
        <p class="lead muted">{open.lead}</p>
        {#if open.rules}<div class="rules">
            <Passage blocks={open.rules(content)} {glyph} />
          </div>{/if}
        {#if gallery}{@render gallery(open.id)}{:else if open.listing}<Passage
            blocks={open.listing(content)}
            {glyph}
          />{/if}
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
    font-size: 1.05rem;
  }

  .rules {
    margin-bottom: var(--space-5);
  }

  @media (width < 40rem) {
    .book {
      grid-template: fit-content(30%) minmax(0, 1fr) / 100%;
    }

    nav {
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }

    .page {
      padding: var(--space-4);
    }
  }
</style>
