<script lang="ts">
  import type { Snippet } from 'svelte';
  import Portrait from './Portrait.svelte';
  import { withQuotes } from './toasts.svelte';

  interface Props {
    icon: string;
    title: string;
    text: string;
    /** Buttons for what to do next. */
    children?: Snippet;
  }

  let { icon, title, text, children }: Props = $props();
</script>

<div class="empty">
  <Portrait {icon} side="neutral" size="7rem" />
  <h2>{title}</h2>
  <p class="muted">{withQuotes(text)}</p>
  <div class="next">{@render children?.()}</div>
</div>

<style>
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-6);
    text-align: center;
  }

  h2 {
    margin-top: var(--space-2);
  }

  p {
    max-width: 30rem;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .next {
    display: flex;
    gap: var(--space-3);
    margin-top: var(--space-3);
  }
</style>
