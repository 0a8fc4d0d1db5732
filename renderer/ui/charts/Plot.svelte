<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The frame of a chart: it fills its parent, and its marks are placed in percent. */
  interface Props {
    label: string;
    /** Grid lines, each at a share of the height. */
    rules: { at: number; text: string }[];
    /** One for each equal column. An empty one is left blank. */
    steps: string[];
    axis?: string;
    /** The step to emphasise. */
    marked?: number;
    children: Snippet;
  }

  let { label, rules, steps, axis, marked, children }: Props = $props();
</script>

<figure aria-label={label}>
  <div class="area">
    {#each rules as { at, text } (text)}
      <span class="rule" style:bottom="{at * 100}%" aria-hidden="true"><i>{text}</i></span>
    {/each}
    {@render children()}
  </div>
  <div class="steps" aria-hidden="true">
    {#each steps as step, index (index)}
      <span class={{ marked: index === marked }}><i>{step}</i></span>
    {/each}
  </div>
  {#if axis}<figcaption class="truncate">{axis}</figcaption>{/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    min-height: 6rem;
    padding: 1.3rem 0.2rem 0 2.5rem;
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }

  .area {
    position: relative;
    border-bottom: 1px solid var(--line-strong);
  }

  i {
    font-style: normal;
    white-space: nowrap;
  }

  .rule {
    position: absolute;
    right: 0;
    left: 0;
    border-bottom: 1px solid color-mix(in srgb, var(--line) 70%, transparent);

    i {
      position: absolute;
      right: calc(100% + 0.4rem);
      color: var(--text-faint);
      translate: 0 -50%;
    }
  }

  .steps {
    display: flex;
    padding-top: 0.2rem;

    span {
      display: flex;
      flex: 1 1 0;
      justify-content: center;
      min-width: 0;
    }
  }

  .marked {
    color: var(--accent);
    font-weight: 750;
  }

  figcaption {
    color: var(--text-faint);
    text-align: center;
  }
</style>
