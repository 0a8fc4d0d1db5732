<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { shapeOf, type Schema } from '#shared/content/reading/schema-shape';
  import { IconButton } from '#renderer/ui';
  import AddMenu from './AddMenu.svelte';
  import NumberInput from './NumberInput.svelte';
  import { boundsOf } from './schema-at';

  /** A list of numbers, side by side. */
  interface Props {
    label: string;
    values: number[];
    schema: Schema;
    /** What each is called, by its place. */
    caption?: (index: number) => string;
    onchange: (values: number[], merge: boolean) => void;
  }

  let { label, values, schema, caption, onchange }: Props = $props();
  const list = $derived(shapeOf(schema));
</script>

{#if list.kind === 'list'}
  {const bounds = $derived(boundsOf(list.item))}
  <div role="group" aria-label={label}>
    {#each values as value, index (index)}
      <span>
        {#if caption}<small class="text-xs muted" aria-hidden="true">{caption(index)}</small>{/if}
        <NumberInput
          label="{label}, {caption?.(index) ?? index + 1}"
          {value}
          {...bounds}
          onchange={(next) => onchange(values.with(index, next ?? value), true)}
        />
      </span>
    {/each}
    {#if values.length > list.min}
      <IconButton
        icon={X}
        size="sm"
        label="Remove the last of {label}"
        onclick={() => onchange(values.slice(0, -1), false)}
      />
    {/if}
    {#if values.length < list.max}
      <span>
        <AddMenu
          label="Add to {label}"
          options={null}
          onadd={() => onchange([...values, values.at(-1) ?? Math.max(1, bounds.min)], false)}
        />
      </span>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-1);
  }

  small {
    display: block;
    text-align: center;
  }
</style>
