<script lang="ts">
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import { Button, hotkeyOf } from '#renderer/ui';
  import { MESSAGE_COLOURS } from './looks';
  import type { Entry } from './transcript';

  /** The log of all text and rolls. It scrolls by wheel, drag and keys, and follows new text. */
  let { entries }: { entries: Entry[] } = $props();
  let enlarged = $state(false);
  let grip = $state.raw<{ y: number; top: number } | null>(null);
  const length = $derived(entries.length);

  function follow(log: HTMLElement): () => void {
    void length;
    const toEnd = (): void => void (log.scrollTop = log.scrollHeight);
    const resizing = new ResizeObserver(toEnd);
    resizing.observe(log);
    toEnd();
    return () => resizing.disconnect();
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const log = event.currentTarget;
    const onScrollbar = event.target === log && event.offsetX >= log.clientWidth;
    // Touch scrolls natively.
    if (event.pointerType === 'touch' || event.button !== 0 || onScrollbar) return;
    log.setPointerCapture(event.pointerId);
    grip = { y: event.clientY, top: log.scrollTop };
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (grip) event.currentTarget.scrollTop = grip.top + grip.y - event.clientY;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (hotkeyOf(event) === 'L') enlarged = !enlarged;
    if (event.key === 'Escape') enlarged = false;
  }
</script>

<svelte:window {onkeydown} />

<aside class={{ enlarged }} aria-label="Console">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={{ gripped: grip }}
    role="log"
    aria-label="Messages"
    tabindex="0"
    onpointerdown={grab}
    onpointermove={drag}
    onlostpointercapture={() => (grip = null)}
    {@attach follow}
  >
    {#each entries as entry (entry.index)}
      {#if 'heading' in entry}
        <p class="place">{entry.heading}</p>
      {:else}
        {const { kind, prefix, text } = $derived(entry.message)}
        <p data-kind={kind} style:color={MESSAGE_COLOURS[kind]}><b>{prefix}:</b> {text}</p>
      {/if}
    {/each}
  </div>
  <span class="size">
    <Button
      variant="ghost"
      size="sm"
      label={enlarged ? 'Shrink the console (L)' : 'Enlarge the console (L)'}
      onclick={() => (enlarged = !enlarged)}
    >
      {#if enlarged}<ChevronsDown />{:else}<ChevronsUp />{/if}
    </Button>
  </span>
</aside>

<style>
  aside {
    position: absolute;
    z-index: 2;
    inset: auto 0 0;
    height: var(--console);
    border: var(--frame);
    background: #000;
    transition: height var(--gentle) var(--ease);
  }

  .enlarged {
    height: 100%;
  }

  div {
    height: 100%;
    padding: 0.4em 2.6rem 0.4em 0.8em;
    overflow-y: scroll;
    overscroll-behavior: contain;
    outline-offset: -0.3em;
    font-size: 0.84em;
    line-height: 1.36;
    overflow-wrap: anywhere;
    cursor: grab;
  }

  .enlarged div {
    font-size: 0.95em;
    line-height: 1.5;
  }

  .gripped {
    cursor: grabbing;
  }

  p + p {
    margin-top: 0.2em;
  }

  .place {
    margin-top: 0.7em;
    font-family: var(--font-display);
    font-weight: 700;
    letter-spacing: 0.05em;
  }

  .size {
    position: absolute;
    top: 0.2em;
    right: 12px;
  }

  @container stage (aspect-ratio < 1) {
    aside {
      position: relative;
      grid-area: console;
      height: 7em;
    }

    .enlarged {
      height: 70cqh;
    }
  }
</style>
