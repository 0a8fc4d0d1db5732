<script lang="ts">
  import { written, type Ending } from './looks';

  let { endings, outcomes }: { endings: Ending[]; outcomes?: Record<string, number> } = $props();
</script>

<div class="outcomes">
  <div class="bar" aria-hidden="true">
    {#each endings as { id, colour } (id)}
      <i style:flex-grow={outcomes?.[id] ?? 0} style:background={colour}></i>
    {/each}
  </div>
  <ul aria-label="Outcomes">
    {#each endings as { id, name, colour } (id)}
      <li>
        <i style:background={colour}></i>{name}
        <b class="numeric">{written(outcomes?.[id] ?? 0)}</b>
      </li>
    {/each}
  </ul>
</div>

<style>
  .outcomes {
    display: grid;
    gap: 0.35rem;
  }

  .bar {
    display: flex;
    height: 0.8rem;
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--space-2);
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;

    i {
      width: 0.6rem;
      height: 0.6rem;
      border-radius: 0.15rem;
    }
  }

  b {
    color: var(--text);
    font-weight: 650;
  }
</style>
