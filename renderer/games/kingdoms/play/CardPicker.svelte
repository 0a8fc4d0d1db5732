<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { countOf, joined, without } from '#shared/games/kingdoms';
  import type { Pile, ContentIndex } from '#shared/games/kingdoms';
  import { Button } from '#renderer/ui';
  import CardFace from '../cards/CardFace.svelte';
  import { faceOf } from '../cards/looks';

  /** One side of a trade: how many of each card in `from`. */
  interface Props {
    rules: ContentIndex;
    title: string;
    verb: string;
    from: Pile;
    /** Says how many there are to pick from. */
    showsLimit?: boolean;
    picked: Pile;
    onchange: (picked: Pile) => void;
  }

  let { rules, title, verb, from, showsLimit, picked, onchange }: Props = $props();
</script>

<fieldset>
  <legend class="eyebrow">{title}</legend>
  <ul class="vstack gap-1" data-repeats>
    {#each rules.stacksOf(joined(from, picked)) as { card: { id, name } } (id)}
      {const count = $derived(countOf(picked, id))}
      {const most = $derived(countOf(from, id))}
      <li class={['hstack gap-2', { picked: count > 0 }]}>
        <span class="face"><CardFace figure={faceOf(rules, id)} /></span>
        <span class="name">
          {name}
          {#if showsLimit}<small class="muted">{most} in hand</small>{/if}
        </span>
        <Button
          size="sm"
          label="{verb} one {name} fewer"
          disabledReason={count === 0 ? 'There is none in the offer.' : null}
          onclick={() => onchange(without(picked, [id]))}
        >
          <Minus />
        </Button>
        <strong class="numeric">{count}</strong>
        <Button
          size="sm"
          label="{verb} one {name} more"
          disabledReason={count >= most ? 'There are no more.' : null}
          onclick={() => onchange(joined(picked, [id]))}
        >
          <Plus />
        </Button>
      </li>
    {/each}
  </ul>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
    overflow-wrap: anywhere;
  }

  li {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
  }
  .picked {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .face {
    flex: none;
    width: 2.6rem;
    height: 2.3rem;
    overflow: hidden;
    border-radius: var(--radius-sm);
  }
  .name {
    flex: 1;
    min-width: 0;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  small {
    margin-left: var(--space-1);
    font-weight: 400;
  }
  strong {
    min-width: 1.2rem;
    text-align: center;
  }
</style>
