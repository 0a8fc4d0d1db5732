<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Portrait } from '#renderer/ui';
  import { focusOnMount } from '../parts/focus';

  interface Props {
    icon: string;
    isWon: boolean;
    title: string;
    figures: string;
    children?: Snippet;
  }

  let { icon, isWon, title, figures, children }: Props = $props();
</script>

<header class="vstack gap-1">
  <Portrait {icon} colour={isWon ? '#b98a1c' : '#566074'} size="4.6rem" />
  <h2 tabindex="-1" {@attach focusOnMount}>{title}</h2>
  <p class="eyebrow">{figures}</p>
  {@render children?.()}
</header>

<style>
  header {
    justify-items: center;
    text-align: center;
  }

  h2 {
    font-size: var(--text-2xl);
  }
</style>
