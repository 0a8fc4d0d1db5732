<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '#shared/kernel';
  import { Portrait } from '#renderer/ui';
  import { getDevice } from '../device.svelte';

  let { id, children }: { id: string; children?: Snippet } = $props();
  const { lookup } = getDevice();
  const goal = $derived(lookup.goals.get(id));
</script>

<article class="plate">
  <Portrait icon={goal.icon ?? 'trophy'} side="neutral" colour="#6d3594" size="4rem" />
  <h3>{goal.name}</h3>
  <p>{goal.description}</p>
  <span class="tag">{counted(goal.checks, 'check')}</span>
  {@render children?.()}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
    text-align: center;
  }

  @media (width >= 52rem) {
    article.plate {
      gap: var(--space-4);
      min-height: 21rem;
      padding: var(--space-6) var(--space-5) var(--space-5);
      outline: 1px solid var(--brass-dark);
      outline-offset: calc(-1 * var(--space-2));
      font-size: var(--text-lg);
    }
  }

  p {
    flex: 1;
  }
</style>
