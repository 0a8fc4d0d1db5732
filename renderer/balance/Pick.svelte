<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    /** For screen readers, where the label alone would be ambiguous. */
    name?: string;
    options: readonly { id: string; name: string }[];
    value: string;
    onchange: (id: string) => void;
  }

  let { label, name = label, options, value, onchange }: Props = $props();
</script>

<Field {label}>
  <select aria-label={name} {value} onchange={(event) => onchange(event.currentTarget.value)}>
    {#each options as option (option.id)}<option value={option.id}>{option.name}</option>{/each}
  </select>
</Field>
