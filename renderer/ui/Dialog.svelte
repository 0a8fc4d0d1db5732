<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { claimPress } from './presses';
  import { scrollable } from './scrollable';

  /** Modal for as long as it is rendered: put it in an `{#if}`. */
  interface Props {
    title: string;
    /** Escape, the close button or a click outside. */
    onclose: () => void;
    /** Any CSS lengths. Without a height it is as tall as its content. */
    width?: string;
    height?: string;
    /** The content does its own padding and scrolling. */
    flush?: boolean;
    children: Snippet;
    /** Shown beside the title. */
    actions?: Snippet;
    footer?: Snippet;
  }

  let {
    title,
    onclose,
    width = '30rem',
    height,
    flush,
    children,
    actions,
    footer,
  }: Props = $props();
  const titleId = $props.id();
  /** A drag that only ends outside, as in selecting text, does not close it. */
  let isPressedOutside = false;

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog).focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<!-- Keys stop here, so the hot keys of the screen beneath stay quiet. -->
<dialog
  tabindex="-1"
  aria-labelledby={titleId}
  style:width
  style:height
  oncancel={(event) => {
    event.preventDefault();
    onclose();
  }}
  onpointerdown={(event) => {
    isPressedOutside = event.target === event.currentTarget;
    if (isPressedOutside) claimPress();
  }}
  onclick={(event) => isPressedOutside && event.target === event.currentTarget && onclose()}
  onkeydown={(event) => event.stopPropagation()}
  {@attach show}
>
  <header class="hstack gap-4">
    <h2 id={titleId}>{title}</h2>
    {@render actions?.()}
    <IconButton icon={X} label="Close" onclick={onclose} />
  </header>
  <div class={['body', { flush }]} {@attach !flush && scrollable}>{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-lg);
    color: var(--text);
    animation: arrive 180ms var(--ease);
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: var(--scrim, #0009);
  }

  header {
    justify-content: space-between;
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-5);
    border-bottom: 1px solid var(--line);
    background: linear-gradient(var(--accent-soft), transparent);
  }

  h2 {
    margin-right: auto;
    font-size: 1.35rem;
  }

  .body {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    padding: var(--space-5);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .flush {
    padding: 0;
    overflow: hidden;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--surface-sunken);
  }

  @media (width < 40rem) {
    dialog {
      max-width: calc(100vw - 0.8rem);
      max-height: calc(100dvh - 0.8rem);
    }

    header,
    footer,
    .body:not(.flush) {
      padding-inline: var(--space-3);
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 0.6rem;
    }
  }
</style>
