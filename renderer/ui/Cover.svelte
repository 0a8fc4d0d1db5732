<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Portrait from './Portrait.svelte';

  /** Fills its parent. Render it in place of a secret, so that the secret is not in the page. */
  interface Props {
    /** The player who may look. */
    name: string;
    /** What they are about to see or do. */
    text: string;
    icon?: string;
    colour?: string;
    onreveal: () => void;
    /** Public information, or other buttons. */
    children?: Snippet;
  }

  let { name, text, icon = 'blindfold', colour, onreveal, children }: Props = $props();
  const titleId = $props.id();

  // Focus the heading, so that a key still held by the previous player cannot lift the cover.
  function announce(heading: HTMLElement): void {
    void name;
    heading.focus();
  }
</script>

<section aria-labelledby={titleId} style:--enamel={colour}>
  <Portrait {icon} {colour} side="neutral" size="7rem" />
  <h2 class="vstack gap-1" id={titleId} tabindex="-1" {@attach announce}>
    <span class="eyebrow">Pass the device to</span>
    <bdi>{name}</bdi>
  </h2>
  <p class="muted">{text} Everyone else, look away.</p>
  <Button variant="primary" size="lg" onclick={onreveal}>
    <Eye /><span class="truncate">I am <bdi>{name}</bdi></span>
  </Button>
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 32rem);
    place-content: safe center;
    justify-items: center;
    gap: var(--space-4);
    width: 100%;
    height: 100%;
    padding: var(--space-5);
    overflow: auto;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background:
      radial-gradient(
        circle at 50% 38%,
        color-mix(in srgb, var(--enamel, var(--brass)) 22%, transparent),
        transparent 60%
      ),
      repeating-linear-gradient(45deg, var(--accent-soft) 0 1px, transparent 1px 1.6rem),
      repeating-linear-gradient(-45deg, var(--accent-soft) 0 1px, transparent 1px 1.6rem),
      var(--surface);
    text-align: center;
  }

  h2 {
    font-size: var(--text-2xl);
  }

  section > :global(* > button),
  section > :global(button) {
    max-width: 100%;
  }
</style>
