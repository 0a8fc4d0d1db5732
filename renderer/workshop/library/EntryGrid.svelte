<script lang="ts">
  import { keyText } from '#shared/content/editing';
  import { sumOf } from '#shared/kernel';
  import type { LibraryEntry } from '#shared/protocol';
  import { Choice, Portrait } from '#renderer/ui';
  import { lookOf } from '../kinds';
  import type { Workshop } from '../workshops';
  import { firstOf, isMine, standingOf, type Group } from './entries';

  interface Props {
    workshop: Workshop;
    content: unknown;
    groups: Group[];
    shown: LibraryEntry | undefined;
    onshow: (entry: LibraryEntry) => void;
    onopen: () => void;
  }

  let { workshop, content, groups, shown, onshow, onopen }: Props = $props();

  const A_SCREENFUL = 60;
  const DRAWN_UNASKED = 300;
  let drawn = $state(A_SCREENFUL);

  const isCut = $derived(drawn < sumOf(groups, ({ entries }) => entries.length));
  const drawMore = (): void => void (drawn += 2 * A_SCREENFUL);

  // A long library opens at once. The next batches follow by themselves, and the rest on scrolling.
  $effect(() => {
    if (!isCut || drawn >= DRAWN_UNASKED) return;
    const timer = setTimeout(drawMore, 50);
    return () => clearTimeout(timer);
  });

  function whenInView(end: HTMLElement): () => void {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && drawMore());
    observer.observe(end);
    return () => observer.disconnect();
  }

  function artOf({ kind, id, icon }: LibraryEntry): { icon: string; colour?: string } {
    const art = content === undefined ? undefined : workshop.artOf?.(content, kind, id);
    return { icon: art?.icon ?? icon ?? lookOf(workshop.kinds, kind).icon, colour: art?.colour };
  }
</script>

{#each firstOf(groups, drawn) as { title, entries } (title)}
  <h2 class="eyebrow">{title}</h2>
  <div
    role="radiogroup"
    tabindex="-1"
    aria-label={title}
    ondblclick={(event) => event.target !== event.currentTarget && onopen()}
    onkeydown={(event) => event.key === 'Enter' && onopen()}
  >
    {#each entries as entry (keyText(entry))}
      {const look = $derived(lookOf(workshop.kinds, entry.kind))}
      {const standing = $derived(standingOf(entry))}
      <Choice
        group="entry"
        look="row"
        revealed
        label={entry.name}
        checked={entry === shown}
        onchoose={() => onshow(entry)}
      >
        <span class="hstack gap-3">
          <Portrait {...artOf(entry)} side={look.side} size="2.6rem" />
          <span class="words">
            <b class="truncate" dir="auto">{entry.name}</b>
            <small class="truncate text-xs muted">
              {isMine(entry)
                ? `${look.one}${entry.extends && entry.origin === 'own' ? ` “${entry.id}”` : ''}`
                : entry.description || look.one}
              {#if standing}<span class={{ broken: entry.setAside }}>{standing}</span>{/if}
            </small>
          </span>
        </span>
      </Choice>
    {/each}
  </div>
{/each}
{#key drawn}
  {#if isCut}<p class="end" {@attach whenInView}></p>{/if}
{/key}

<style>
  /* It reaches up into the list, so that more is drawn before the end is in view. */
  .end {
    height: 30rem;
    margin-top: -30rem;
    visibility: hidden;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0 var(--space-1);
    margin: var(--space-1) 0 var(--space-4);
  }

  h2 {
    padding-left: var(--space-2);
  }

  .words {
    display: grid;
    min-width: 0;
  }

  b {
    font-family: var(--font-display);
  }

  small span {
    margin-left: var(--space-1);
    color: var(--warning);
    font-weight: 650;
  }

  small .broken {
    color: var(--danger);
  }
</style>
