<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { scrollable } from './scrollable';

  interface Props extends Omit<HTMLAttributes<HTMLElement>, 'title'> {
    /** Also names the region for screen readers. */
    title?: string;
    /** Shown at the end of the title's line. */
    actions?: Snippet;
    padding?: string;
    /** The body scrolls when the panel is given less room than it needs. */
    scroll?: boolean;
  }

  let {
    title,
    actions,
    padding = 'var(--space-3)',
    scroll = false,
    children,
    class: className,
    ...rest
  }: Props = $props();
</script>

<section
  class={['panel box-panel', className]}
  aria-label={title}
  style:--padding={padding}
  {...rest}
>
  {#if title}
    <header class="hstack gap-2">
      <h2 class="eyebrow">{title}</h2>
      <span class="rule"></span>
      {@render actions?.()}
    </header>
  {/if}
  <div class={['body', { scroll }]} {@attach scroll && scrollable}>{@render children?.()}</div>
</section>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  header {
    padding: var(--padding) var(--padding) 0;
  }

  .rule {
    flex: 1;
    height: 1px;
    background: linear-gradient(90deg, var(--brass-dark), transparent);
    opacity: 0.7;
  }

  .body {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    padding: var(--padding);
  }

  header + .body {
    padding-top: var(--space-2);
  }

  .scroll {
    overflow: hidden auto;
  }
</style>
