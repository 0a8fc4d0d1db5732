<script lang="ts">
  import type { ComponentSpec } from '#shared/print';
  import { Button } from '#renderer/ui';

  interface Props {
    components: ComponentSpec[];
    /** The ids of those that are left out. */
    omitted: string[];
    previewed: string | undefined;
  }

  let { components, omitted = $bindable(), previewed = $bindable() }: Props = $props();

  function include(id: string, isIncluded: boolean): void {
    omitted = isIncluded ? omitted.filter((other) => other !== id) : [...omitted, id];
  }
</script>

<section aria-label="What to include">
  <header class="hstack">
    <h3 class="eyebrow">Include</h3>
    <Button variant="ghost" size="sm" onclick={() => (omitted = [])}>All</Button>
    <Button variant="ghost" size="sm" onclick={() => (omitted = components.map(({ id }) => id))}>
      None
    </Button>
  </header>
  <ul>
    {#each components as { id, name, note } (id)}
      <li class={{ previewed: id === previewed }}>
        <input
          type="checkbox"
          aria-label={name}
          checked={!omitted.includes(id)}
          onchange={(event) => include(id, event.currentTarget.checked)}
        />
        <button
          aria-label="Preview {name}"
          aria-pressed={id === previewed}
          title={note}
          onclick={() => (previewed = id)}
        >
          {name}
        </button>
        {#if id === previewed}<small class="text-xs muted">{note}</small>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: var(--space-2);
    overflow: auto;
  }

  header {
    padding-left: var(--space-2);
  }

  h3 {
    flex: 1;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-2);
    padding-left: var(--space-2);
    border-radius: var(--radius-sm);
  }

  li:hover,
  .previewed {
    background: var(--accent-soft);
  }

  input {
    width: 1rem;
    height: 1rem;
    accent-color: var(--brass);
  }

  li button {
    padding: 0.2rem 0;
    text-align: left;
  }

  small {
    grid-column: 2;
    padding-bottom: 0.2rem;
  }
</style>
