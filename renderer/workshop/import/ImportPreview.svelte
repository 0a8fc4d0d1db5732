<script lang="ts">
  import { itemsOf, keyOf, keyText, titleOf, withItems } from '#shared/content/editing';
  import { counted } from '#shared/kernel';
  import { uiOf } from '#renderer/games/catalog';
  import { Portrait, scrollable } from '#renderer/ui';
  import { lookOf } from '../kinds';
  import Preview from '../preview/Preview.svelte';
  import type { Outcome } from './importing.svelte';

  /** What an import would add, with a preview of one item. */
  let { conversion, workshop, content: today }: Outcome = $props();
  let chosen = $state<string>();
  const items = $derived.by(() => {
    const order = Object.keys(workshop.kinds);
    const all = itemsOf(workshop.model, conversion.pack);
    return all.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  });
  const content = $derived(withItems(today, items));
  const previews = $derived(workshop.importing?.previews ?? {});
  const shown = $derived(
    items.find((item) => keyText(keyOf(item)) === chosen) ??
      items.find(({ kind }) => kind in previews) ??
      items[0],
  );
  const Large = $derived(shown && previews[shown.kind]);
</script>

<div class="arrivals">
  {#if shown && Large}
    <Large {content} item={shown} />
  {:else if shown}
    <div class="shown" {@attach scrollable}>
      <Preview
        {workshop}
        kind={shown.kind}
        title={titleOf(shown.value)}
        valid={{ item: shown, content }}
      />
    </div>
  {/if}
  {#if !Large || items.length > 1}
    <h3 class="eyebrow">{uiOf(workshop.game).name}: {counted(items.length, 'item')}</h3>
    <ul aria-label="What will be added">
      {#each items as item (keyText(keyOf(item)))}
        {const look = $derived(lookOf(workshop.kinds, item.kind))}
        {const { name, icon } = $derived(titleOf(item.value))}
        <li>
          <button
            class="card hstack gap-2"
            aria-pressed={item === shown}
            onclick={() => (chosen = keyText(keyOf(item)))}
          >
            <Portrait icon={icon ?? look.icon} side={look.side} size="2.25rem" />
            <span>
              <b class="truncate">{name}</b><small class="text-sm muted">{look.one}</small>
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .arrivals {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100%;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: var(--space-2);
    padding: 0.2rem;
    overflow: auto;
    flex: none;
    max-height: 10rem;
  }

  .shown {
    flex: 1;
    align-self: center;
    width: min(26rem, 100%);
    min-height: 0;
    overflow: hidden auto;
  }

  .card {
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--surface);
    color: inherit;
    text-align: left;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .card span {
    display: grid;
    min-width: 0;
    line-height: 1.2;
  }
</style>
