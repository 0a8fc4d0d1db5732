<script lang="ts">
  import { BEADS, type Bead as Colour } from '#shared/games/battle/schema';
  import Bead from '../art/Bead.svelte';

  import type { WidgetProps } from '#renderer/workshop/session/form-style';

  let { label, value, onchange }: WidgetProps = $props();

  const values = $derived(Array.isArray(value) ? value.map(String) : []);
</script>

<div role="group" aria-label={label}>
  <span class="tray">
    {#each values as colour, index (index)}
      <button
        aria-label="Remove a {colour} bead"
        title="Remove"
        onclick={() => onchange(values.toSpliced(index, 1))}
      >
        <Bead colour={colour as Colour} size="1.5rem" decorative />
      </button>
    {:else}
      <span class="muted">None</span>
    {/each}
  </span>
  {#each BEADS as colour (colour)}
    <button
      class="add"
      data-repeats
      aria-label="Add a {colour} bead"
      onclick={() => onchange([...values, colour])}
    >
      +<Bead {colour} size="1.15rem" decorative />
    </button>
  {/each}
</div>

<style>
  div,
  .tray,
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }

  .tray {
    min-width: 6.1rem;
    min-height: 2.1rem;
    margin-right: var(--space-1);
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }

  .add {
    height: 2.1rem;
    padding: 0 var(--space-2);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-md);
    color: var(--accent);
    font-weight: 600;
  }

  .add:hover {
    background: var(--accent-soft);
  }
</style>
