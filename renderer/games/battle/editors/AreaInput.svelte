<script lang="ts">
  import { ARCS, LIMITS, parseArea } from '#shared/games/battle/schema';
  import NumberInput from '#renderer/workshop/fields/NumberInput.svelte';
  import SelectInput from '#renderer/workshop/fields/SelectInput.svelte';

  import type { WidgetProps } from '#renderer/workshop/session/form-style';

  let { label, value, optional, onchange }: WidgetProps = $props();

  /** `N` stands for the size. */
  const FORMS = [
    { value: 'radius N', label: 'Radius' },
    { value: 'radius N from self', label: 'Radius from self' },
    { value: 'line N', label: 'Line' },
    { value: 'cone N', label: 'Cone' },
    ...ARCS.map((arc) => ({ value: `arc ${arc} N`, label: `Its ${arc} arc` })),
    { value: 'N targets', label: 'Several targets' },
    { value: 'all', label: 'All' },
  ];

  const area = $derived(typeof value === 'string' ? parseArea(value) : null);
  const size = $derived(area && 'size' in area ? area.size : null);
  const form = $derived.by(() => {
    if (area?.shape === 'radius' && area.fromSelf) return 'radius N from self';
    if (area?.shape === 'arc') return `arc ${area.arc} N`;
    return area ? FORMS.find((each) => each.value.includes(area.shape))?.value : undefined;
  });

  function change(nextForm: string | undefined, nextSize: number, merge = false): void {
    const text = nextForm?.replace('N', String(nextSize));
    if (text === undefined || parseArea(text)) onchange(text, merge);
  }
</script>

<span class="vstack gap-2">
  <SelectInput
    {label}
    value={form}
    options={FORMS}
    absent={optional ? 'One target' : null}
    onchange={(next) => change(next?.toString(), size || 2)}
  />
  {#if size !== null}
    <NumberInput
      label="{label} size"
      value={size}
      min={area?.shape === 'radius' ? 0 : 1}
      max={LIMITS.mapSide}
      onchange={(next) => change(form, next ?? size, true)}
    />
  {/if}
</span>

<style>
  span {
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 12.7rem);
  }
</style>
