<script lang="ts">
  import type { Series } from './series';

  let { series }: { series: Series[] } = $props();
</script>

<ul class="text-xs muted" aria-hidden="true">
  {#each series as { name, colour } (name)}
    <li><i style:background={colour}></i>{name}</li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  ul {
    gap: 0.7rem;
    line-height: 1;
    white-space: nowrap;
  }

  i {
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 0.15rem;
  }
</style>
