<script lang="ts">
  import NumberInput from './NumberInput.svelte';

  interface Props {
    label: string;
    value: unknown;
    absent: string | null;
    invalid: boolean;
    /** The other number, once the first of an empty point is typed. */
    start?: number;
    onchange: (value: number[] | undefined) => void;
  }

  let { label, value, absent, invalid, start = 0, onchange }: Props = $props();
  const point = $derived(Array.isArray(value) ? (value as number[]) : undefined);
</script>

<span title={point ? undefined : absent}>
  {#each ['x', 'y'] as axis, index (axis)}
    <NumberInput
      label="{label} {axis}"
      value={point?.[index]}
      min={0}
      absent={absent === null ? null : axis}
      {invalid}
      onchange={(next) =>
        onchange(next === undefined ? next : (point ?? [start, start]).with(index, next))}
    />
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: var(--space-2);
  }
</style>
