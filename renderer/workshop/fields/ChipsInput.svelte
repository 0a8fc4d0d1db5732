<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Icon } from '#renderer/ui';
  import AddMenu from './AddMenu.svelte';
  import type { Option } from './options';

  interface Props {
    label: string;
    values: string[];
    options: Option[];
    /** One choice may be in the list several times. */
    repeats?: boolean;
    onchange: (values: string[]) => void;
  }

  let { label, values, options, repeats = false, onchange }: Props = $props();
  const left = $derived(options.filter(({ value }) => repeats || !values.includes(String(value))));
</script>

<div role="group" aria-label={label}>
  {#each values as value, index (index)}
    {const option = $derived(options.find((each) => each.value === value))}
    <span class="chip hstack">
      {#if option?.icon}<Icon name={option.icon} />{/if}
      <span class="truncate">{option?.label ?? value}</span>
      <button
        class="hstack muted"
        aria-label="Remove {option?.label ?? value}"
        onclick={() => onchange(values.toSpliced(index, 1))}
      >
        <X />
      </button>
    </span>
  {/each}
  <AddMenu
    label="Add to {label}"
    options={left}
    onadd={(added) => onchange([...values, String(added)])}
  />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .chip {
    gap: 0.35rem;
    max-width: 100%;
    height: 2.1rem;
    padding-left: 0.6rem;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-md);
    background: var(--accent-soft);
  }

  button {
    align-self: stretch;
    padding: 0 0.4rem 0 0.15rem;
  }

  button:hover {
    color: var(--danger);
  }
</style>
