<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';

  /** Shown in place of something that failed. `children` are further buttons. */
  let {
    title,
    text,
    onretry,
    children,
  }: { title: string; text: string; onretry: () => void; children?: Snippet } = $props();
</script>

<EmptyState icon="broken-pottery" {title} {text}>
  <Button variant="primary" onclick={onretry}>Try again</Button>
  {@render children?.()}
</EmptyState>
