<script lang="ts">
  import { focusOnMount } from './focus';

  let { title, hint }: { title: string; hint?: string } = $props();
</script>

<header>
  <h2 tabindex="-1" {@attach focusOnMount}>{title}</h2>
  {#if hint}<p class="muted">{hint}</p>{/if}
</header>
