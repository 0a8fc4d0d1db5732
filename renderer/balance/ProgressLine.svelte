<script lang="ts">
  let { done, wanted }: { done: number; wanted: number } = $props();
</script>

<div
  class={{ full: done >= wanted }}
  role="progressbar"
  aria-label="Runs played"
  aria-valuenow={done}
  aria-valuemax={wanted}
>
  <i style:scale="{wanted > 0 ? done / wanted : 1} 1"></i>
</div>

<style>
  div {
    height: 0.25rem;
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--line);
  }

  i {
    display: block;
    height: 100%;
    background: var(--brass);
    transform-origin: left;
    transition: opacity var(--gentle);
  }

  .full i {
    opacity: 0.35;
  }
</style>
