<script lang="ts">
  import type { Component, ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  /** A button that shows only a glyph. `label` names it for screen readers and in its tooltip. */
  type Props = ComponentProps<typeof Button> & { icon: Component; label: string };

  let { icon: Glyph, ...rest }: Props = $props();
</script>

<Button variant="ghost" {...rest}><Glyph /></Button>
