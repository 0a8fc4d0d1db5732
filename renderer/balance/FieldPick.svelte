<script lang="ts">
  import type { PlanField, Value } from '#shared/simulation';
  import Pick from './Pick.svelte';

  interface Props {
    field: PlanField;
    value: Value | undefined;
    /** The field belongs to version B, which may use version A's value. */
    isOther?: boolean;
    onchange: (value: Value | undefined) => void;
  }

  let { field, value, isOther, onchange }: Props = $props();
  const options = $derived(field.choices.map(({ value, name }) => ({ id: String(value), name })));
</script>

<Pick
  label={field.name}
  name={isOther ? `${field.name} in version B` : field.name}
  options={isOther ? [{ id: '', name: 'As in A' }, ...options] : options}
  value={options.some(({ id }) => id === String(value)) ? String(value) : ''}
  onchange={(id) => onchange(field.choices.find((choice) => String(choice.value) === id)?.value)}
/>
