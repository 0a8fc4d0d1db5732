<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `summary` describes the contents while they are collapsed. */
  let {
    title,
    summary = '',
    children,
  }: { title: string; summary?: string; children: Snippet } = $props();
</script>

<details>
  <summary class="text-xs muted"><b>{title}</b>{summary && `: ${summary}`}</summary>
  <div class="vstack-fit gap-2">{@render children()}</div>
</details>

<style>
  details {
    flex: 1 1 100%;
    min-width: 0;
  }

  summary {
    min-height: 24px;
    overflow: hidden;
    line-height: 24px;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }

  b {
    color: var(--accent);
    font-weight: 600;
  }
</style>
