<script lang="ts">
  import { costBeadSchema, type CostBead } from '#shared/games/battle/schema';
  import Bead from '../art/Bead.svelte';

  import type { WidgetProps } from '#renderer/workshop/session/form-style';

  let { label, value, optional, onchange }: WidgetProps = $props();

  const values = $derived(Array.isArray(value) ? (value as CostBead[]) : []);
  const named = (bead: CostBead): string =>
    bead === 'any' ? 'a bead of any colour' : `a ${bead} bead`;
</script>

<div role="group" aria-label={label}>
  <span class="tray">
    {#each values as colour, index (index)}
      <button
        aria-label="Remove {named(colour)}"
        title="Remove"
        onclick={() =>
          onchange(optional && values.length === 1 ? undefined : values.toSpliced(index, 1))}
      >
        <Bead {colour} size="1.5rem" decorative />
      </button>
    {:else}
      <span class="muted">None</span>
    {/each}
  </span>
  {#each costBeadSchema.options as colour (colour)}
    <button
      class="add"
      data-repeats
      aria-label="Add {named(colour)}"
      title="Add {named(colour)}"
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
