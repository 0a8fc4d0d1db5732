<script lang="ts" generics="Change extends ItemChange">
  import type { Snippet } from 'svelte';
  import { describeChange, type ItemChange } from '#shared/content/editing/describe-changes';
  import { Button } from '#renderer/ui';
  import { lookOf, type KindLooks } from '../kinds';

  /** Changes in words, an item a line. */
  interface Props {
    label: string;
    kinds: KindLooks;
    changes: readonly Change[];
    /** Follows the kind, under the line. */
    note?: (change: Change) => string;
    actions: Snippet<[Change]>;
  }

  let { label, kinds, changes, note, actions }: Props = $props();
  let shown = $state(100);
</script>

<ul aria-label={label}>
  {#each changes.slice(0, shown) as change, at (at)}
    <li class="hstack gap-2">
      <p>
        <b dir="auto">{change.name}:</b>
        {describeChange(change)}
        <small class="text-xs muted">{lookOf(kinds, change.kind).one}{note?.(change)}</small>
      </p>
      {@render actions(change)}
    </li>
  {/each}
</ul>
{#if changes.length > shown}
  <Button size="sm" onclick={() => (shown = Infinity)}>Show {changes.length - shown} more</Button>
{/if}

<style>
  li {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
  }

  p {
    flex: 1;
    user-select: text;
  }

  small {
    display: block;
  }
</style>
