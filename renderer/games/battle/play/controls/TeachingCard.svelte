<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scrollable } from '#renderer/ui';

  interface Props {
    label: string;
    card: { title: string; text: string };
    /** From 1. */
    number: number;
    count: number;
    /** Its buttons. */
    children: Snippet;
  }

  let { label, card, number, count, children }: Props = $props();
</script>

<aside class="text-sm" aria-label={label} {@attach scrollable}>
  <h2 dir="auto">{card.title} <span class="numeric muted">{number} of {count}</span></h2>
  <p dir="auto">{card.text}</p>
  <div>{@render children()}</div>
</aside>

<style>
  aside {
    display: grid;
    grid-template: 'title buttons' auto 'text text' auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.1rem var(--space-2);
    max-height: 30dvh;
    padding: var(--space-1) var(--space-2) var(--space-2) var(--space-3);
    overflow: hidden auto;
    border: 0.12rem solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    align-items: baseline;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    color: var(--accent);
    font-size: var(--text-md);
  }
  span {
    flex: none;
    font: 400 var(--text-xs) var(--font-text);
  }
  p {
    grid-area: text;
  }
  div {
    display: flex;
    grid-area: buttons;
    justify-content: end;
    gap: var(--space-2);
  }
</style>
