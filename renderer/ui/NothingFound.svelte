<script lang="ts">
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';

  let { text, onclear }: { text: string; onclear: () => void } = $props();
</script>

<EmptyState icon="magnifying-glass" title="Nothing found" {text}>
  <Button onclick={onclear}>Clear the search</Button>
</EmptyState>
