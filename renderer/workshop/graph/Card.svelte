<script lang="ts">
  import type { Node, NodeProps } from '@xyflow/svelte';
  import type { Snippet } from 'svelte';

  /** Svelte Flow wants a component for a node, and the graph's owner gives a snippet. */
  let { id, data }: NodeProps<Node<{ card: Snippet<[string, boolean]>; isFar: boolean }>> =
    $props();
</script>

{@render data.card(id, data.isFar)}
