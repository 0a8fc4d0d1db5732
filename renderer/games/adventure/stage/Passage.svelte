<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { scrollable } from '../../../ui/scrollable';
  import { MESSAGE_COLOURS } from './looks';
  import type { Entry } from './transcript';

  /** The latest stretch of the story, set for reading. The console keeps all of it. */
  let { entries }: { entries: Entry[] } = $props();
  let page = $state<HTMLElement>();
  let more = $state(false);
  const first = $derived(entries[0]?.index);

  /** Type sizes to try, in turn, until the passage fits without scrolling. */
  const SIZES = ['1.1em', '1.04em', '0.98em', '0.92em'];

  function measure(): void {
    more = page !== undefined && page.scrollHeight - page.scrollTop - page.clientHeight > 6;
  }

  function fit(element: HTMLElement): () => void {
    void entries;
    const resizing = new ResizeObserver(() => {
      for (const size of SIZES) {
        element.style.fontSize = size;
        if (element.scrollHeight <= element.clientHeight) break;
      }
      measure();
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }

  function readOn(): void {
    page?.scrollBy({ top: page.clientHeight * 0.8 });
  }

  function onkeydown(event: KeyboardEvent): void {
    const inList = event.target instanceof Element && event.target.closest('[role=log]');
    const way = { PageDown: 1, PageUp: -1 }[event.key];
    if (!way || inList || !page) return;
    event.preventDefault();
    page.scrollBy({ top: way * page.clientHeight * 0.8 });
  }
</script>

<svelte:window {onkeydown} />

<div class="passage">
  {#key first}
    <article
      aria-label="The story"
      bind:this={page}
      onscroll={measure}
      {@attach fit}
      {@attach scrollable}
    >
      {#each entries as entry (entry.index)}
        {#if 'heading' in entry}
          <h2>{entry.heading}</h2>
        {:else}
          {const { kind, prefix, text } = $derived(entry.message)}
          <p class={kind} style:color={MESSAGE_COLOURS[kind]} dir="auto">
            {#if kind === 'dialogue'}<b>{prefix}</b>{/if}
            {text}
          </p>
        {/if}
      {/each}
    </article>
  {/key}
  {#if more}<button tabindex="-1" onclick={readOn}>More<ChevronDown /></button>{/if}
</div>

<style>
  .passage {
    position: relative;
    flex: 1 1 0;
    min-height: 7em;
  }

  article {
    height: 100%;
    padding: 0.2em 0.3em 0.4em 0;
    overflow-y: auto;
    line-height: 1.46;
    overflow-wrap: anywhere;
    scroll-behavior: smooth;
    user-select: text;
    animation: appear 400ms;
  }

  article > * + * {
    margin-top: 0.6em;
  }

  h2 {
    font-size: 1.36em;
  }

  p + h2 {
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }

  b {
    margin-right: 0.3em;
    font-family: var(--font-display);
  }

  .event,
  .check,
  .combat {
    padding-left: 0.6em;
    border-left: 2px solid;
    font-size: 0.88em;
  }

  .event + .event {
    margin-top: 0;
  }

  button {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding-top: 1.2em;
    background: linear-gradient(transparent, #000 55%);
    font-size: 0.85em;
    font-weight: 700;
  }

  @keyframes appear {
    from {
      translate: 0 0.3em;
      filter: brightness(0);
    }
  }

  @container stage (aspect-ratio < 1) {
    .passage {
      flex: none;
    }
  }
</style>
