<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { scrollable } from '#renderer/ui/scrollable';
  import { MESSAGE_COLOURS } from './looks';
  import type { Page } from './transcript';

  /** The text of the current event. The console keeps the full history. */
  let { page }: { page: Page } = $props();
  let sheet = $state<HTMLElement>();
  let more = $state(false);
  const first = $derived(page.entries[0]?.index);
  const length = $derived(page.entries.length);

  /** Type sizes to try, in turn, until what is new fits without scrolling. */
  const SIZES = ['1.1em', '1.04em', '0.98em', '0.92em'];
  const SHARE_TURNED = 0.8;

  function measure(): void {
    more = sheet !== undefined && sheet.scrollHeight - sheet.scrollTop - sheet.clientHeight > 8;
  }

  function fit(element: HTMLElement): () => void {
    void length;
    const unread = (): number =>
      element.querySelector<HTMLElement>(':scope > :not(.read)')?.offsetTop ?? 0;
    const resizing = new ResizeObserver(() => {
      for (const size of SIZES) {
        element.style.fontSize = size;
        if (element.scrollHeight - unread() <= element.clientHeight) break;
      }
      element.scrollTo({ top: unread(), behavior: 'instant' });
      measure();
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }

  function turn(way: number): void {
    sheet?.scrollBy({ top: way * sheet.clientHeight * SHARE_TURNED });
  }

  function onkeydown(event: KeyboardEvent): void {
    const inConsole = event.target instanceof Element && event.target.matches('[role=log]');
    const way = { PageDown: 1, PageUp: -1 }[event.key];
    if (!way || inConsole) return;
    event.preventDefault();
    turn(way);
  }
</script>

<svelte:window {onkeydown} />

<div class="passage">
  {#key first}
    <article
      aria-label="The story"
      bind:this={sheet}
      onscroll={measure}
      {@attach fit}
      {@attach scrollable}
    >
      {#each page.entries as entry (entry.index)}
        {const read = $derived(entry.index < page.fresh)}
        {#if 'heading' in entry}
          <h2 class={{ read }}>{entry.heading}</h2>
        {:else if 'choice' in entry}
          <p class={['choice', { read }]} dir="auto">{entry.choice}</p>
        {:else}
          {const { kind, prefix, text } = $derived(entry.message)}
          <p class={[kind, { read }]} style:color={MESSAGE_COLOURS[kind]} dir="auto">
            {#if kind === 'dialogue'}<b>{prefix}</b>{/if}
            {text}
          </p>
        {/if}
      {/each}
    </article>
  {/key}
  {#if more}<button class="hstack" tabindex="-1" onclick={() => turn(1)}>
      More<ChevronDown />
    </button>{/if}
</div>

<style>
  .passage {
    position: relative;
    flex: 1 1 0;
    min-height: 7em;
  }

  article {
    position: relative;
    height: 100%;
    padding: 0.2em 0.3em 0.4em 0;
    overflow-y: auto;
    line-height: 1.46;
    overflow-wrap: anywhere;
    scroll-behavior: smooth;
    user-select: text;
  }

  article > * {
    animation: appear 400ms;
  }

  p.read {
    opacity: 0.62;
  }

  .choice {
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
    font-weight: 650;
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
