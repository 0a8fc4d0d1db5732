<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import { Icon } from '#renderer/ui';
  import ActionEntry from './ActionEntry.svelte';

  /** A weapon, item, class or condition as it is printed on its card. */
  interface Props {
    lookup: ContentIndex;
    name: string;
    icon: string | undefined;
    tag?: string;
    /** Numbers to compare at a glance. */
    numbers?: { name: string; value: string | number }[];
    sentences: string[];
    /** For a narrow card: the sentences go under the picture, not beside it. */
    stacked?: boolean;
    flavour?: string;
    /** Ids of the actions that it grants. */
    actions?: string[];
  }

  let {
    lookup,
    name,
    icon,
    tag,
    numbers = [],
    sentences,
    stacked,
    flavour,
    actions = [],
  }: Props = $props();
</script>

{#snippet rules()}
  {#if sentences.length > 0}<span class="rules">{sentences.join(' ')}</span>{/if}
{/snippet}

<span class={['entry', { stacked }]}>
  <span class="head">
    <span class="picture hstack box-sunken"><Icon name={icon} size="72%" /></span>
    <span class="words vstack">
      <b>
        {name}
        {#if tag}<small>{tag}</small>{/if}
      </b>
      {#if !stacked}{@render rules()}{/if}
      {#if flavour}<span class="flavour muted">{flavour}</span>{/if}
    </span>
  </span>
  {#if numbers.length > 0}
    <span class="numbers text-xs muted">
      {#each numbers as { name, value } (name)}<span>{name} <strong>{value}</strong></span>{/each}
    </span>
  {/if}
  {#if stacked}{@render rules()}{/if}
  {#if actions.length > 0}
    <span class="actions">
      {#each actions as id, index (index)}
        <ActionEntry {lookup} action={lookup.actions.get(id)} />
      {/each}
    </span>
  {/if}
</span>

<style>
  .entry,
  .actions {
    display: grid;
    align-content: start;
    gap: 0.6rem;
  }

  .head {
    display: flex;
    align-items: start;
    gap: 0.7rem;
  }

  .stacked {
    gap: 0.45rem;
  }

  .stacked .head {
    align-items: center;
  }

  .picture {
    flex: none;
    justify-content: center;
    width: var(--picture, 2.9rem);
    height: var(--picture, 2.9rem);
    color: var(--accent);
  }

  .words {
    gap: 0.1rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    font: 700 1.03rem / 1.25 var(--font-display);
  }

  small {
    margin-left: 0.2rem;
    color: var(--text-faint);
    font: 500 var(--text-xs) var(--font-text);
    white-space: nowrap;
  }

  .rules,
  .flavour {
    font-size: 0.84rem;
    line-height: 1.35;
  }

  .numbers {
    display: flex;
    gap: var(--space-1);
  }

  .numbers span {
    flex: 1 1 auto;
    padding: 0.2rem 0.3rem;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
    text-align: center;
  }

  strong {
    color: var(--text);
    font-size: 0.9rem;
  }

  .actions {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
</style>
