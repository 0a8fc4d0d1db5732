<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A card that is one radio button of a group, so the arrow keys move through the group. */
  interface Props {
    group: string;
    label: string;
    checked: boolean;
    onchoose: () => void;
    /** `row` has no frame until it is chosen. */
    look?: 'card' | 'row';
    /** Still selectable, but conflicts with the other choices. */
    dimmed?: boolean;
    /** Scrolled into view when it is the chosen one. */
    revealed?: boolean;
    children: Snippet;
  }

  let {
    group,
    label,
    checked,
    onchoose,
    look = 'card',
    dimmed,
    revealed,
    children,
  }: Props = $props();
  const contentId = $props.id();

  function reveal(input: HTMLInputElement): void {
    // Do not scroll what the player has just clicked.
    if (checked && revealed && input !== document.activeElement)
      input.scrollIntoView({ block: 'nearest' });
  }
</script>

<label class={[look, { dimmed, checked }]}>
  <span id={contentId} class="content">{@render children()}</span>
  <input
    class="covering"
    type="radio"
    name={group}
    aria-label={label}
    aria-describedby={contentId}
    {checked}
    {@attach reveal}
    onchange={onchoose}
  />
</label>

<style>
  label {
    position: relative;
    display: block;
    min-width: 0;
    padding: var(--choice-padding, var(--space-3));
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    transition:
      border-color var(--quick),
      background-color var(--quick);
  }

  input {
    scroll-margin: var(--space-7) 0 var(--space-4);
  }

  .content {
    display: block;
    height: 100%;
  }

  .card {
    border-color: var(--line);
    background-color: var(--surface-raised);
    box-shadow: var(--shadow-sm);
  }

  .row {
    padding: var(--choice-padding, var(--space-2));
  }

  label:hover {
    border-color: var(--line-strong);
  }

  label.checked {
    border-color: var(--accent);
    background-color: light-dark(#fbebc2, #2e281e);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .dimmed {
    border-style: dashed;
    background-color: transparent;
    box-shadow: none;
    color: var(--text-faint);
  }

  .dimmed.checked {
    border: 1px solid var(--danger);
    background-color: transparent;
    box-shadow: inset 0 0 0 1px var(--danger);
  }
</style>
