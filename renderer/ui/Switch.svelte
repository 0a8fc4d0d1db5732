<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, hint, checked, onchange }: Props = $props();
  const hintId = $props.id();
</script>

<label class="hstack text-sm">
  <input
    type="checkbox"
    role="switch"
    aria-label={label}
    aria-describedby={hint ? hintId : undefined}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span>
    <strong>{label}</strong>
    {#if hint}<small class="text-xs muted" id={hintId}>{hint}</small>{/if}
  </span>
</label>

<style>
  label {
    gap: 0.6rem;
    line-height: 1.3;
    cursor: pointer;
  }

  small {
    display: block;
  }

  input {
    flex: none;
    width: 2.3rem;
    height: 1.3rem;
    margin: 0;
    padding: 0.12rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
    cursor: inherit;
    appearance: none;
  }

  input::before {
    content: '';
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff, #b9b4a8 55%, #77736b);
    box-shadow: var(--shadow-sm);
    transition: translate var(--quick);
  }

  input:checked {
    border-color: var(--brass-dark);
    background: var(--brass);
  }

  input:checked::before {
    background: radial-gradient(circle at 35% 30%, #fff, #fff4d6 55%, #c9b27a);
    translate: 1rem;
  }
</style>
