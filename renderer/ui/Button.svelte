<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { withQuotes } from './toasts.svelte';
  import Tooltip from './Tooltip.svelte';

  interface Props extends Omit<HTMLButtonAttributes, 'disabled'> {
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    size?: 'sm' | 'md' | 'lg';
    /** Turns the button off. It stays focusable and says why. */
    disabledReason?: string | null;
    /** Names a button that shows only a glyph, and makes it square. */
    label?: string;
    tooltip?: string;
  }

  let {
    variant = 'secondary',
    size = 'md',
    type = 'button',
    disabledReason,
    label,
    tooltip,
    onclick,
    children,
    class: className,
    ...rest
  }: Props = $props();
  const reasonId = $props.id();
  const reason = $derived(disabledReason && withQuotes(disabledReason));
</script>

<Tooltip text={reason ?? tooltip ?? label}>
  <button
    {type}
    class={['button', variant, size, { square: label }, className]}
    aria-label={label}
    aria-disabled={disabledReason ? true : undefined}
    aria-describedby={disabledReason ? reasonId : undefined}
    onclick={(event) => (disabledReason ? event.preventDefault() : onclick?.(event))}
    {...rest}
  >
    {@render children?.()}
  </button>
  {#if disabledReason}<span id={reasonId} hidden>{reason}</span>{/if}
</Tooltip>

<style>
  .button {
    --height: 2.4rem;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: var(--height);
    padding: 0 1em;
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    font-size: 0.93rem;
    font-weight: 580;
    white-space: nowrap;
    transition:
      filter var(--quick),
      translate var(--quick),
      border-color var(--quick),
      background-color var(--quick);
  }

  .sm {
    --height: 1.95rem;
    padding: 0 0.75em;
    font-size: var(--text-sm);
  }

  .lg {
    --height: 3.1rem;
    padding: 0 1.5em;
    font: 700 1.12rem var(--font-display);
    letter-spacing: 0.04em;
  }

  .square {
    width: var(--height);
    padding: 0;
  }

  .primary {
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    box-shadow:
      inset 0 1px 0 #fff6d9b0,
      0 0.13rem 0 #6b4b17,
      var(--shadow-sm);
    color: var(--on-brass);
    font-weight: 700;
  }

  .secondary,
  .danger {
    border-color: var(--line-strong);
    background: var(--surface-raised);
    box-shadow:
      inset 0 1px 0 var(--highlight),
      var(--shadow-sm);
  }

  .danger {
    border-color: #701a12;
    background: linear-gradient(#c23a2b, #9c271b);
    color: #fff6ee;
  }

  .ghost {
    color: var(--text-muted);
  }

  .button:hover:not([aria-disabled]) {
    &.primary,
    &.danger {
      filter: brightness(1.08);
    }

    &.secondary {
      border-color: var(--accent);
    }

    &.ghost {
      background: var(--accent-soft);
      color: var(--text);
    }
  }

  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .button:active:not([aria-disabled]) {
    translate: 0 1px;
  }

  .button[aria-disabled] {
    border-color: var(--line);
    background: var(--surface-sunken);
    box-shadow: none;
    color: color-mix(in srgb, var(--text-faint) 75%, transparent);
  }

  .ghost[aria-disabled] {
    border-color: transparent;
    background: none;
  }
</style>
