<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Plain text, or use `content`. With neither there is no tooltip. */
    text?: string | null;
    content?: Snippet;
    placement?: 'top' | 'bottom' | 'left' | 'right';
    /** One element. It must be focusable for the keyboard to reach the tooltip. */
    children: Snippet;
  }

  let { text, content, placement = 'top', children }: Props = $props();
  const id = $props.id();
  const HOVER_DELAY = 220;
  const READING_TIME = 2500;
  const GAP = 8;

  let anchor = $state<Element | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hide(): void {
    clearTimeout(timer);
    anchor = null;
  }

  function watch(wrapper: HTMLElement): () => void {
    const show = (): void => void (anchor = wrapper.firstElementChild);
    const listening = new AbortController();
    const on = (type: string, listener: (event: Event) => void): void =>
      wrapper.addEventListener(type, listener, { signal: listening.signal });
    on('pointerenter', () => (timer = setTimeout(show, HOVER_DELAY)));
    on('pointerleave', hide);
    // A finger cannot hover, so a tap asks a disabled control why.
    on('click', (event) => {
      const isTap =
        event instanceof PointerEvent && event.pointerType !== 'mouse' && event.detail > 0;
      if (!isTap || wrapper.firstElementChild?.ariaDisabled !== 'true') return;
      hide();
      show();
      timer = setTimeout(hide, READING_TIME);
    });
    // Focus can move while Svelte is updating the page, when state may not change.
    on('focusin', ({ target }) => {
      if (target instanceof Element && target.matches(':focus-visible')) queueMicrotask(show);
    });
    on('focusout', () => queueMicrotask(hide));
    on('keydown', (event) => event instanceof KeyboardEvent && event.key === 'Escape' && hide());
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }

  /** Beside the anchor on one axis: on the wished side if it fits there, else on the other. */
  function beside(start: number, end: number, size: number, room: number, first: boolean): number {
    const [before, after] = [start - GAP - size, end + GAP];
    if (first) return before >= GAP ? before : after;
    return after + size <= room - GAP ? after : before;
  }

  function place(tip: HTMLElement): (() => void) | undefined {
    const described = anchor;
    if (!described) return undefined;
    void text;
    // The top layer is above every dialog and outside every clipping box.
    tip.showPopover();
    const box = described.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tip;
    const vertical = placement === 'top' || placement === 'bottom';
    const left = vertical
      ? box.left + (box.width - width) / 2
      : beside(box.left, box.right, width, innerWidth, placement === 'left');
    const top = vertical
      ? beside(box.top, box.bottom, height, innerHeight, placement === 'top')
      : box.top + (box.height - height) / 2;
    tip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
    tip.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
    if (described.hasAttribute('aria-describedby')) return undefined;
    described.setAttribute('aria-describedby', id);
    return () => described.removeAttribute('aria-describedby');
  }
</script>

<span class="anchor" {@attach watch}>
  {@render children()}
  {#if anchor && (text || content)}
    <span {id} class="tip" role="tooltip" popover="manual" {@attach place}>
      {#if content}{@render content()}{:else}{text}{/if}
    </span>
  {/if}
</span>

<style>
  .anchor {
    display: contents;
  }

  .tip {
    inset: auto;
    width: max-content;
    max-width: min(22rem, 90vw);
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    color: var(--text);
    font: 400 var(--text-sm) / 1.4 var(--font-text);
    letter-spacing: 0;
    text-align: start;
    text-transform: none;
    white-space: pre-line;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
