<script lang="ts">
  import type { Snippet } from 'svelte';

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

<aside aria-label={label}>
  <h2 dir="auto">{card.title} <span class="numeric">{number} of {count}</span></h2>
  <p dir="auto">{card.text}</p>
  <div>{@render children()}</div>
</aside>

<style>
  aside {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: var(--space-1);
    max-height: 60%;
    padding: var(--space-2) var(--space-3);
    overflow: hidden auto;
    border: 0.12rem solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    font-size: var(--text-sm);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    color: var(--accent);
    font-size: var(--text-md);
  }
  span {
    flex: none;
    color: var(--text-muted);
    font: 400 var(--text-xs) var(--font-text);
  }
  div {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
  }
</style>
