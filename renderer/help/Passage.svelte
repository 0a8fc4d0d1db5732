<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Block, Rich } from '#shared/print';
  import Figure from '#renderer/print/Figure.svelte';
  import { Icon } from '#renderer/ui';

  /** The rulebook's text, from the same blocks as its PDF. */
  let {
    blocks,
    glyph = plainGlyph,
  }: { blocks: Block[]; glyph?: Snippet<[icon: string, alt?: string]> } = $props();
</script>

{#snippet plainGlyph(icon: string)}<Icon name={icon} />{/snippet}

{#snippet rich(spans: Rich)}
  {#each [spans].flat() as span, index (index)}
    {#if typeof span === 'string'}{span}{:else if 'strong' in span}<strong>
        {span.strong}
      </strong>{:else}
      <span class="glyph">{@render glyph(span.icon, span.alt)}</span>
    {/if}
  {/each}
{/snippet}

{#snippet passage(parts: Block[])}
  <div class="passage vstack gap-3 muted">
    {#each parts as block, index (index)}
      {#if block.type === 'heading'}
        <h3>{block.text}</h3>
      {:else if block.type === 'paragraph'}
        <p>
          {@render rich(
            typeof block.lead === 'string' ? [{ strong: block.lead }] : (block.lead ?? []),
          )}
          {block.text}
        </p>
      {:else if block.type === 'steps'}
        <ol class="vstack gap-2">
          {#each block.items as item, place (place)}<li>{@render rich(item)}</li>{/each}
        </ol>
      {:else if block.type === 'table'}
        <table>
          <thead>
            <tr>
              {#each block.head as title (title)}<th class="eyebrow">{title}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each block.rows as row, place (place)}
              <tr>
                {#each row as cell, column (column)}<td>{@render rich(cell)}</td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if block.type === 'figure'}
        <Figure figure={block.figure} />
      {:else if block.type === 'columns'}
        <div class="columns">
          {#each block.columns as column, place (place)}{@render passage(column)}{/each}
        </div>
      {:else if block.type === 'together'}
        {@render passage(block.blocks)}
      {:else if block.type === 'aside'}
        <aside class="vstack gap-2 box-raised" aria-label={block.title}>
          <h4 class="eyebrow">{block.title}</h4>
          {@render passage(block.blocks)}
        </aside>
      {/if}
    {/each}
  </div>
{/snippet}

{@render passage(blocks)}

<style>
  .passage {
    align-content: start;
    font-size: 0.95rem;
  }

  strong,
  h3 {
    color: var(--text);
  }

  h3 {
    margin-top: var(--space-3);
  }

  .glyph {
    display: inline-flex;
    vertical-align: middle;
  }

  ol {
    padding-left: 1.5rem;
    list-style: decimal;
  }

  li::marker {
    color: var(--accent);
    font-weight: 650;
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  aside {
    padding: var(--space-4);
  }

  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-5);
  }
</style>
