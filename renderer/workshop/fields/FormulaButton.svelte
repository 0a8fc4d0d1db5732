<script lang="ts">
  import Formula from '@lucide/svelte/icons/square-function';

  /** In the corner of a number's field. */
  let { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button aria-label="Use a formula for {label}" title="Use a formula" {onclick}><Formula /></button>

<style>
  button {
    position: absolute;
    top: -0.3rem;
    right: -0.2rem;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    color: var(--text-faint);
    font-size: 0.95rem;
  }

  button:hover {
    color: var(--accent);
  }
</style>
