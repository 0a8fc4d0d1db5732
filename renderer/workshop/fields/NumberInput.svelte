<script lang="ts">
  import { clamp } from '#shared/kernel';

  interface Props {
    label: string;
    hint?: string;
    value: unknown;
    min?: number;
    max?: number;
    /** What having no value is called. Null if a value is needed. */
    absent?: string | null;
    invalid?: boolean;
    onchange: (value: number | undefined) => void;
  }

  let {
    label,
    hint,
    value,
    min = -Infinity,
    max = Infinity,
    absent = null,
    invalid,
    onchange,
  }: Props = $props();
  const number = $derived(typeof value === 'number' ? value : undefined);

  function step(by: 1 | -1): void {
    const next = (number ?? 0) + by;
    if (next < min && by < 0 && absent !== null) onchange(undefined);
    else onchange(clamp(next, min, max));
  }

  // Half-typed text, such as a lone minus, changes nothing yet.
  function type({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (Number.isFinite(input.valueAsNumber)) onchange(input.valueAsNumber);
    else if (absent !== null && !input.validity.badInput) onchange(undefined);
  }
</script>

<span class={{ invalid }} data-repeats>
  <button type="button" tabindex="-1" aria-hidden="true" onclick={() => step(-1)}>−</button>
  <input
    type="number"
    class="numeric"
    aria-label={label}
    title={hint}
    aria-invalid={invalid}
    min={Number.isFinite(min) ? min : undefined}
    max={Number.isFinite(max) ? max : undefined}
    placeholder={absent || 'none'}
    value={number ?? ''}
    oninput={type}
    onblur={({ currentTarget }) => (currentTarget.value = String(number ?? ''))}
  />
  <button type="button" tabindex="-1" aria-hidden="true" onclick={() => step(1)}>+</button>
</span>

<style>
  span {
    display: flex;
    flex: none;
    width: 6.1rem;
    height: 2.1rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }

  .invalid {
    border-color: var(--danger);
  }

  span input {
    flex: 1;
    width: 0;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    font-weight: 650;
    text-align: center;
    outline-offset: -2px;
  }

  input::placeholder {
    font-weight: 400;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  button {
    width: 1.45rem;
    color: var(--text-faint);
    text-align: center;
  }

  button:hover {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
