<script lang="ts">
  import { untrack } from 'svelte';
  import { describeChange } from '#shared/content/editing/describe-changes';
  import { capitalised } from '#shared/kernel';
  import { describeCertainty, describeEffect, Since } from '../history/since.svelte';
  import type { Workshop } from '../workshops';

  /** The folder's latest change, and what it did. `revision` is the one before it. */
  let { workshop, content, revision }: { workshop: Workshop; content: unknown; revision: number } =
    $props();
  const since = untrack(() => new Since(workshop, () => ({ revision, content })));
  const [first, ...others] = $derived(since.changes ?? []);
  const [effect] = $derived(since.effects);
</script>

{#if first}
  <span class="truncate">
    <b>{first.name}:</b>
    {describeChange(first)}{others.length > 0 ? `, and ${others.length} more` : ''}.
  </span>
  {#if effect}
    <span class="effect" title={describeCertainty(effect)}>
      {#if effect.title === first.name}{capitalised(describeEffect(effect))}
      {:else}<b>{effect.title}:</b> {describeEffect(effect)}{/if}
    </span>
  {/if}
{:else if since.changes}<span class="muted">The folder’s latest edit changed no value.</span>
{/if}

<style>
  .effect {
    flex: none;
  }
</style>
