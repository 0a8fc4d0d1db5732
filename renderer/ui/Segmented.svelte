<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="box-sunken" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={{ checked: option.value === value }}>
      <input
        class="covering"
        type="radio"
        {name}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    padding: 0.2rem;
    border: 1px solid var(--line);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    align-items: center;
    padding: 0.35rem 0.8rem;
    border-radius: var(--radius-sm);
    color: var(--text-muted);
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  label:hover {
    color: var(--text);
  }

  label.checked {
    background: var(--brass-sheen);
    box-shadow: var(--shadow-sm);
    color: var(--on-brass);
  }
</style>
