<script lang="ts">
  interface Props {
    label: string;
    options: readonly { id: string; name: string }[];
    value: string;
    onchange: (id: string) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <select {id} {value} onchange={(event) => onchange(event.currentTarget.value)}>
    {#each options as option (option.id)}<option value={option.id}>{option.name}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
</style>
