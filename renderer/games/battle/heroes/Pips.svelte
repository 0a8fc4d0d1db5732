<script lang="ts">
  let { value, outOf }: { value: number; outOf: number } = $props();
</script>

<span class="pips" aria-hidden="true">
  {#each { length: outOf }, index (index)}<span class={{ filled: index < value }}></span>{/each}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }

  .pips span {
    width: 0.9em;
    height: 0.9em;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }

  .pips .filled {
    border-color: var(--brass-dark);
    background: radial-gradient(circle at 35% 30%, #fff0c4, var(--brass) 50%, var(--brass-dark));
    box-shadow: var(--shadow-sm);
  }
</style>
