<script lang="ts">
  import { onMount } from 'svelte';
  import type { FormulaHelp } from '../session/form-style';
  import type { FormulaView } from './formula-view';

  /** A formula as text, with its words completed. */
  interface Props {
    label: string;
    example: string;
    wordsAfter: FormulaHelp['wordsAfter'];
    value: unknown;
    /** The value that a text stands for. The text is kept for as long as that stays the same. */
    read: (text: string) => unknown;
    invalid: boolean;
    onchange: (value: unknown) => void;
  }

  let { label, example, wordsAfter, value, read, invalid, onchange }: Props = $props();
  let element: HTMLElement;
  let view = $state.raw<FormulaView>();

  export function focus(): void {
    if (view) view.focus();
    else element.focus();
  }

  onMount(() => {
    let isGone = false;
    void import('./formula-view').then(({ FormulaView }) => {
      if (isGone) return;
      view = new FormulaView(element, {
        label,
        example,
        wordsAfter: (before) => wordsAfter(before),
        ontyped: (text) => onchange(read(text)),
      });
      view.text = String(value ?? '');
      if (document.activeElement === element) view.focus();
    });
    return () => {
      isGone = true;
      view?.destroy();
    };
  });

  $effect(() => {
    if (view && read(view.text) !== value) view.text = String(value ?? '');
  });
</script>

<div
  bind:this={element}
  class={{ invalid }}
  tabindex="-1"
  data-control
  onfocus={() => view?.focus()}
></div>

<style>
  div {
    flex: 1 1 14rem;
    min-width: 0;
    min-height: 2.1rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
    cursor: text;
  }

  div:focus-within {
    outline: 2px solid var(--focus);
    outline-offset: -1px;
  }

  .invalid {
    border-color: var(--danger);
  }
</style>
