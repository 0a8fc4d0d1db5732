<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { dismissToast, shownToasts, withQuotes } from './toasts.svelte';

  const GLYPHS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

  /** Reopens the popover for each message, which puts it above any dialog opened since. */
  function raise(stack: HTMLElement): () => void {
    void shownToasts();
    stack.showPopover();
    return () => stack.hidePopover();
  }
</script>

<div class="stack vstack gap-2" popover="manual" aria-live="polite" {@attach raise}>
  {#each shownToasts() as { id, message, tone } (id)}
    {const Glyph = $derived(GLYPHS[tone])}
    <div
      class={['toast', tone, 'hstack break-anywhere gap-3']}
      role={tone === 'error' ? 'alert' : 'status'}
    >
      <span class="glyph"><Glyph /></span>
      <p>{withQuotes(message)}</p>
      <button class="muted" aria-label="Dismiss" onclick={() => dismissToast(id)}><X /></button>
    </div>
  {/each}
</div>

<style>
  .stack {
    inset: var(--toast-inset, var(--space-3) 0 auto);
    justify-items: center;
    margin: 0 auto;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }

  .toast {
    --tone: var(--accent);
    max-width: 36rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--tone);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-lg);
    color: var(--text);
    animation: drop var(--gentle) var(--ease);
  }

  .success {
    --tone: var(--success);
  }

  .warning {
    --tone: var(--warning);
  }

  .error {
    --tone: var(--danger);
  }

  .glyph {
    display: flex;
    color: var(--tone);
  }

  button {
    display: flex;
    padding: var(--space-1);
    border-radius: var(--radius-sm);
    pointer-events: auto;
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -0.8rem;
    }
  }
</style>
