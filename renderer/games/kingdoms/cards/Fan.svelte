<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  /** Cards in a row, each `--card` wide. They overlap when the row is short of room. */
  interface Props {
    label: string;
    items: readonly Item[];
    keyOf: (item: Item) => string;
    children: Snippet<[Item, number]>;
  }

  let { label, items, keyOf, children }: Props = $props();
</script>

<ul aria-label={label}>
  {#each items as item, at (keyOf(item))}
    <li style:--at={at}><span>{@render children(item, at)}</span></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    width: 100%;
    min-width: 0;
    min-height: calc(var(--card) * 1.4);
    isolation: isolate;
  }
  li {
    flex: 0 1 calc(var(--card) * 1.09);
    min-width: 0;
  }
  li:last-child {
    flex: 0 0 var(--card);
  }
  span {
    position: relative;
    display: block;
    width: var(--card);
    animation: deal var(--gentle) var(--ease) backwards;
  }
  li:has(:global(:focus-visible)) span {
    z-index: 1;
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 -2rem;
      rotate: -4deg;
    }
  }
</style>
