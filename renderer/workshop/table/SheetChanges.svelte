<script lang="ts">
  import { counted } from '#shared/kernel';
  import { EmptyState, scrollable } from '#renderer/ui';
  import { lookOf, type KindLooks } from '../kinds';
  import type { ItemChanges } from './sheet-import';

  /** What importing a spreadsheet would change. */
  let { changed, kinds }: { changed: ItemChanges[]; kinds: KindLooks } = $props();

  const MOST_SHOWN = 300;
  const added = $derived(changed.filter(({ changes }) => !changes).length);

  function shown(value: unknown): string {
    if (value === undefined) return 'none';
    const isPlain = [value].flat().every((each) => typeof each !== 'object');
    return (isPlain ? [value].flat().join(', ') : JSON.stringify(value)) || 'empty';
  }
</script>

{#if changed.length === 0}
  <EmptyState
    icon="scales"
    title="Nothing would change"
    text="Your library has all of this already."
  />
{:else}
  <div {@attach scrollable}>
    <h3 class="eyebrow">{counted(changed.length - added, 'item')} changed, {added} new</h3>
    <table class="text-sm" aria-label="Changes">
      <thead><tr><th>Item</th><th>Column</th><th>Now</th><th>After</th></tr></thead>
      {#each changed.slice(0, MOST_SHOWN) as { item, changes } (item)}
        <tbody>
          {#each changes ?? [null] as change, index (index)}
            <tr>
              <th scope="row" dir="auto">{index === 0 ? item.value.name : ''}</th>
              {#if change}
                <td>{change.key}</td>
                <td class="muted">{shown(change.from)}</td>
                <td class="after">{shown(change.to)}</td>
              {:else}
                <td class="after" colspan="3">New {lookOf(kinds, item.kind).one.toLowerCase()}</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
    {#if changed.length > MOST_SHOWN}
      <p class="muted">And {counted(changed.length - MOST_SHOWN, 'more item')}.</p>
    {/if}
  </div>
{/if}

<style>
  div {
    height: 100%;
    overflow: auto;
  }

  table {
    width: 100%;
    margin-block: var(--space-2);
    border-collapse: collapse;
    table-layout: fixed;
  }

  tbody {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: var(--space-1) var(--space-2) var(--space-1) 0;
    overflow-wrap: anywhere;
    text-align: left;
    vertical-align: top;
  }

  .after {
    color: var(--accent);
    font-weight: 600;
  }
</style>
