<script lang="ts">
  import NumberInput from '#renderer/workshop/fields/NumberInput.svelte';
  import SelectInput from '#renderer/workshop/fields/SelectInput.svelte';
  import type { WidgetProps } from '#renderer/workshop/session/form-style';

  let { label, value, onchange }: WidgetProps = $props();

  const OPTIONS = [
    { value: -1, label: 'Less' },
    { value: 1, label: 'More' },
    { value: 'none', label: 'None at all' },
  ];
  const sign = $derived(typeof value === 'number' ? Math.sign(value) || 1 : null);
</script>

<span class="hstack wrap gap-1">
  <SelectInput {label} value={sign ?? value} options={OPTIONS} absent="As usual" {onchange} />
  {#if sign !== null}
    <NumberInput
      label="{label}, by"
      value={Math.abs(Number(value))}
      min={1}
      onchange={(next = 1) => onchange(sign * Math.abs(next), true)}
    />
  {/if}
</span>
