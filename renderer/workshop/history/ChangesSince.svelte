<script lang="ts">
  import { untrack } from 'svelte';
  import type { ItemKey } from '#shared/content/editing';
  import { Button, EmptyState, Loading } from '#renderer/ui';
  import type { Workshop } from '../workshops';
  import ChangeList from './ChangeList.svelte';
  import { describeCertainty, describeEffect, Since } from './since.svelte';

  interface Props {
    workshop: Workshop;
    content: unknown;
    revision: number;
    /** Without a key, everything. */
    onrestore: (key?: ItemKey) => void;
  }

  let { workshop, content, revision, onrestore }: Props = $props();
  const since = untrack(() => new Since(workshop, () => ({ revision, content })));
</script>

{#if !since.changes}<Loading />
{:else if since.changes.length === 0}
  <EmptyState icon="scales" title="Nothing has changed" text="The library is as it was then." />
{:else}
  {#if since.effects.length > 0}
    <ul aria-label="What it did">
      {#each since.effects as effect, at (at)}
        <li class={['box-raised', { clear: effect.rate?.clear }]}>
          <b>{effect.title}:</b>
          {describeEffect(effect)}
          <small class="text-xs muted">
            {describeCertainty(effect) || '\u00a0'}
          </small>
        </li>
      {/each}
    </ul>
  {/if}
  <ChangeList label="Changes" kinds={workshop.kinds} changes={since.changes}>
    {#snippet actions({ kind, id, name })}
      <Button size="sm" aria-label="Restore {name}" onclick={() => onrestore({ kind, id })}>
        Restore
      </Button>
    {/snippet}
  </ChangeList>
  <p><Button onclick={() => onrestore()}>Restore everything</Button></p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: var(--space-2);
  }

  li {
    padding: var(--space-2) var(--space-3);
  }

  .clear {
    border-color: var(--accent);
  }

  small {
    display: block;
  }

  p {
    margin-top: var(--space-3);
    text-align: right;
  }
</style>
