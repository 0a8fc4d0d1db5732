<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { Icon, Tooltip } from '#renderer/ui';

  interface Props extends HTMLButtonAttributes {
    name: string;
    icon: string | undefined;
    hotkey: string | undefined;
    rules: string;
    disabledReason?: string;
    /** Its cost. */
    children?: Snippet;
  }

  let { name, icon, hotkey, rules, disabledReason, children, ...rest }: Props = $props();
</script>

{#snippet tip()}
  <strong class="action-name">{name}</strong><br />{rules}
  {#if disabledReason}<br /><span class="reason">{disabledReason}</span>{/if}
{/snippet}

<Tooltip content={rest['aria-pressed'] ? undefined : tip}>
  <button aria-disabled={disabledReason ? true : undefined} aria-keyshortcuts={hotkey} {...rest}>
    <kbd aria-hidden="true">{hotkey}</kbd>
    <span class="icon"><Icon name={icon} fallback="crossed-swords" size="1.8rem" /></span>
    <span class="name">{name}</span>
    <span class="cost">{@render children?.()}</span>
  </button>
</Tooltip>

<style>
  /* Above the preview, which says what the same action would do. */
  :global([role='tooltip']:has(> .action-name)) {
    translate: 0 -4.7rem;
  }
  button {
    position: relative;
    display: grid;
    flex: 0 1 5.8rem;
    grid-template: auto 1fr auto / minmax(min-content, 1fr);
    align-items: center;
    justify-items: center;

    height: 5.1rem;
    padding: 0.25rem 0.15rem 0.15rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: linear-gradient(var(--surface-raised), var(--surface));
    box-shadow:
      inset 0 1px 0 var(--highlight),
      var(--shadow-sm);
    transition:
      translate var(--quick),
      border-color var(--quick),
      opacity var(--quick);
    &:hover:not([aria-disabled]) {
      border-color: var(--accent);
      translate: 0 -0.12rem;
    }
  }
  .icon {
    display: flex;
    color: var(--accent);
  }
  .name {
    min-width: 3rem;
    max-width: 5.5rem;
    max-height: 2.1em;
    overflow: hidden;
    font-size: 0.74rem;
    font-weight: 600;
    line-height: 1.05;
    letter-spacing: -0.01em;
    text-align: center;
    text-overflow: ellipsis;
  }
  .cost {
    display: flex;
    min-height: 1rem;
    font-size: 0.8rem;
    line-height: 1;
  }
  kbd {
    position: absolute;
    top: 0.15rem;
    left: 0.3rem;
    color: var(--text-faint);
    font: 650 0.7rem var(--font-text);
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
  [aria-pressed='true'] {
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    color: var(--on-brass);
    translate: 0 -0.12rem;
    .icon,
    kbd {
      color: inherit;
    }
  }
  [aria-disabled] {
    border-color: var(--line);
    background: var(--surface-sunken);
    box-shadow: none;
    color: var(--text-faint);
    .icon {
      color: inherit;
      opacity: 0.45;
    }
    .cost {
      opacity: 0.6;
    }
  }
  .reason {
    color: var(--danger);
    font-weight: 600;
  }
</style>
