<script lang="ts">
  import { computePosition, flip, offset, shift } from '@floating-ui/dom';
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
    // In Safari and Firefox, a click does not always report its pointer type.
    let pointer = 'mouse';
    on('pointerdown', (event) => event instanceof PointerEvent && (pointer = event.pointerType));
    // Touch has no hover, so tapping a disabled control shows its reason.
    on('click', (event) => {
      const isTap = pointer !== 'mouse' && event instanceof MouseEvent && event.detail > 0;
      if (!isTap || wrapper.firstElementChild?.getAttribute('aria-disabled') !== 'true') return;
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

  /** Moves the tooltip out of clipping ancestors, but keeps it inside an open modal dialog. */
  function lift(tip: HTMLElement): () => void {
    (tip.closest('dialog') ?? document.body).append(tip);
    return () => tip.remove();
  }

  function place(tip: HTMLElement): (() => void) | undefined {
    const described = anchor;
    if (!described) return undefined;
    void text;
    const room = { padding: GAP };
    const middleware = [offset(GAP), flip(room), shift({ ...room, crossAxis: true })];
    void computePosition(described, tip, { placement, strategy: 'fixed', middleware }).then(
      ({ x, y }) => Object.assign(tip.style, { left: `${x}px`, top: `${y}px` }),
    );
    if (described.hasAttribute('aria-describedby')) return undefined;
    described.setAttribute('aria-describedby', id);
    return () => described.removeAttribute('aria-describedby');
  }
</script>

<span class="anchor" {@attach watch}>
  {@render children()}
  {#if anchor && (text || content)}
    <span {id} class="tip" role="tooltip" {@attach lift} {@attach place}>
      {#if content}{@render content()}{:else}{text}{/if}
    </span>
  {/if}
</span>

<style>
  .anchor {
    display: contents;
  }

  .tip {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 1000;
    width: max-content;
    max-width: min(22rem, 90vw);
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
