<script lang="ts">
  /** A decorative bar; its numbers are written beside it. */
  let { value, of, colour }: { value: number; of: number; colour?: string } = $props();
  const share = $derived(Math.min(1, value / of));
  const health = $derived(share > 0.5 ? '#7fe09a' : share > 0.25 ? '#ffd25e' : '#ff6a5a');
</script>

<span class="meter">
  <span style:width="{share * 100}%" style:background={colour ?? health}></span>
</span>

<style>
  span {
    display: block;
    height: 0.36em;
  }

  .meter {
    background: #ffffff38;
  }

  .meter span {
    transition: width var(--gentle) var(--ease);
  }
</style>
