<script lang="ts">
  import { withValueAt } from '#shared/content/editing';
  import AddMenu from './AddMenu.svelte';
  import NumberInput from './NumberInput.svelte';
  import type { Option } from './options';

  /** A number for each of some choices. Stepping below the least removes the choice. */
  interface Props {
    label: string;
    counts: Record<string, number>;
    options: Option[];
    min: number;
    max: number;
    onchange: (counts: Record<string, number> | undefined, merge: boolean) => void;
  }

  let { label, counts, options, min, max, onchange }: Props = $props();

  function set(key: string, count: number | undefined, merge = false): void {
    const next = withValueAt(counts, [key], count);
    onchange(Object.keys(next).length > 0 ? next : undefined, merge);
  }
</script>

<div class="hstack wrap gap-2" role="group" aria-label={label}>
  {#each Object.entries(counts) as [key, value] (key)}
    {const name = $derived(options.find((each) => each.value === key)?.label ?? key)}
    <span class="hstack gap-1">
      <NumberInput
        label="{label}, {name}"
        {value}
        min={min - 1}
        {max}
        onchange={(next = min) => set(key, next < min ? undefined : next, true)}
      />
      <span class="truncate">{name}</span>
    </span>
  {/each}
  <AddMenu
    label="Add to {label}"
    options={options.filter(({ value }) => !Object.hasOwn(counts, value))}
    onadd={(key) => set(String(key), min)}
  />
</div>
