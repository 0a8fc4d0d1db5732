<script lang="ts">
  import { COLOURS } from './nodes';

  const NAMES = { choice: 'Choice', success: 'Passed', failure: 'Failed', victory: 'Victory' };
</script>

<ul class="text-xs muted" aria-label="Kinds of link">
  {#each Object.entries(NAMES) as [kind, name] (kind)}
    <li class="hstack gap-1" style:--colour={COLOURS[kind as keyof typeof NAMES]}>{name}</li>
  {/each}
  <li class="gated hstack gap-1">Needs a flag or item</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding: 0.55rem var(--space-3);
  }

  li::before {
    content: '';
    width: 1rem;
    border-top: 2px solid var(--colour, currentColor);
  }

  .gated::before {
    border-top-style: dashed;
  }
</style>
